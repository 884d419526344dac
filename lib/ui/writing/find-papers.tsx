import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { causeOf } from '../../platform/send';
import { type Author, DBLP, findAuthors, type Paper, papersOf } from '../../sources/documents/dblp';
import { paperSource } from '../../sources/documents/open-papers';
import { counted } from '../wording';
import { bringIn } from './intake';

type Step = { authors: Author[]; total: number } | { author: Author; papers: Paper[] } | { error: string } | 'asking';

function Papers({ author, papers, onDone }: { author: Author; papers: Paper[]; onDone(): void }): VNode {
  const open = papers.filter(({ links }) => links.length > 0);
  const [chosen, setChosen] = useState(open);
  const hosts = new Set(chosen.flatMap(({ links }) => links.map((link) => new URL(link).host)));
  const toggle = (paper: Paper): void =>
    setChosen(open.filter((other) => chosen.includes(other) !== (other === paper)));
  function fetchChosen(): void {
    bringIn(chosen.map(paperSource));
    onDone();
  }
  return (
    <>
      <p>
        DBLP lists {counted(papers.length, 'paper')} by {author.name}. Openly available: {open.length}.
      </p>
      {open.length > 0 && (
        <>
          <ul class="writing-list" aria-label="Open papers">
            {open.map((paper) => (
              <li>
                <label>
                  <input type="checkbox" checked={chosen.includes(paper)} onChange={() => toggle(paper)} />{' '}
                  {paper.title}
                </label>
                <span class="muted">{paper.year}</span>
              </li>
            ))}
          </ul>
          <div class="writing-row">
            <button class="primary" disabled={chosen.length === 0} onClick={fetchChosen}>
              Fetch {counted(chosen.length, 'paper')}
            </button>
            <button class="quiet" onClick={() => setChosen(chosen.length > 0 ? [] : open)}>
              {chosen.length > 0 ? 'Select none' : 'Select all'}
            </button>
          </div>
          {hosts.size > 0 && (
            <p class="muted">
              This asks {[...hosts].join(', ')} and the publishers that they lead to for the papers, without cookies.
            </p>
          )}
        </>
      )}
    </>
  );
}

export function FindPapers({ onDone }: { onDone(): void }): VNode {
  const [name, setName] = useState('');
  const [server, setServer] = useState(DBLP);
  const [step, setStep] = useState<Step>();
  function ask(question: Promise<Step>): void {
    setStep('asking');
    question.then(setStep, (error) => setStep({ error: causeOf(error) }));
  }
  function search(event: Event): void {
    event.preventDefault();
    ask(findAuthors(server, name));
  }
  const choose = (author: Author): void => ask(papersOf(server, author).then((papers) => ({ author, papers })));

  return (
    <div class="writing-form">
      <form class="writing-form" onSubmit={search}>
        <div class="writing-row">
          <input
            type="text"
            aria-label="Your name as an author"
            placeholder="Your name"
            required
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <button disabled={step === 'asking'}>{step === 'asking' ? 'Asking DBLP…' : 'Ask DBLP'}</button>
        </div>
        <p class="muted">
          This sends the name, and then the person you pick, to {URL.parse(server)?.host}. DBLP is the bibliography of
          computer science.
        </p>
        <details>
          <summary>Use a mirror of DBLP</summary>
          <input
            type="url"
            aria-label="DBLP's address"
            pattern="https?://.+"
            required
            value={server}
            onInput={(event) => setServer(event.currentTarget.value)}
          />
        </details>
      </form>
      {typeof step === 'object' && 'error' in step && (
        <p class="error" role="alert">
          {step.error}
        </p>
      )}
      {typeof step === 'object' && 'authors' in step && <Authors {...step} onChoose={choose} />}
      {typeof step === 'object' && 'papers' in step && <Papers {...step} onDone={onDone} />}
    </div>
  );
}

function Authors(props: { authors: Author[]; total: number; onChoose(author: Author): void }): VNode {
  const { authors, total, onChoose } = props;
  if (authors.length === 0) return <p role="status">DBLP knows nobody of that name.</p>;
  return (
    <>
      <p role="status">
        Which one are you?
        {total > authors.length && ` These are the first ${authors.length} of ${total}. A fuller name finds fewer.`}
      </p>
      <ul class="writing-list" aria-label="Authors">
        {authors.map((author) => (
          <li>
            <button class="quiet" onClick={() => onChoose(author)}>
              {author.name}
            </button>
            <span class="muted">{author.affiliations.join('; ')}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
