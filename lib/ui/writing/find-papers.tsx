import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { causeOf } from '../../platform/send';
import { type Author, DBLP, findAuthors, type Paper, papersOf } from '../../sources/documents/dblp';
import { paperSource } from '../../sources/documents/open-papers';
import { focusOnArrival } from '../kit/focus-on-arrival';
import { Authors, Papers } from './dblp-results';
import { bringIn } from './intake';

type Step = { authors: Author[]; total: number } | { author: Author; papers: Paper[] } | { error: string } | 'asking';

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
    if (step !== 'asking') ask(findAuthors(server, name));
  }
  const choose = (author: Author): void => ask(papersOf(server, author).then((papers) => ({ author, papers })));
  function fetchPapers(papers: Paper[]): void {
    bringIn(papers.map(paperSource));
    onDone();
  }

  return (
    <div class="stack">
      <form class="stack" onSubmit={search}>
        <div class="actions">
          <input
            type="text"
            ref={focusOnArrival}
            aria-label={t('writing.find.name')}
            placeholder={t('writing.find.name')}
            required
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <button aria-disabled={step === 'asking'}>
            {t(step === 'asking' ? 'writing.find.asking' : 'writing.find.ask')}
          </button>
        </div>
        <p class="muted">{t('writing.find.sends', { host: URL.parse(server)?.host ?? server })}</p>
        <details>
          <summary>{t('writing.find.mirror')}</summary>
          <input
            type="url"
            aria-label={t('writing.find.address')}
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
      {typeof step === 'object' && 'papers' in step && <Papers {...step} onFetch={fetchPapers} />}
    </div>
  );
}
