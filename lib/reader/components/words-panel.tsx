import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { causeOf } from '../../platform/send';
import { WordCard } from '../../ui/card/word-card';
import '../../ui/card/word-card.css';
import { counted, describeProblem } from '../../ui/wording';
import { percent } from '../../i18n/formats';
import type { View } from '../viewing/view';
import { exportGlossary } from '../words/export-glossary';
import { countBefore, type ListedWord } from '../words/tally';
import type { Words } from '../words/words';
import { IconButton } from './icon-button';
import { WordList } from './word-list';

interface Props {
  view: View;
  words: Words;
}

function PageWords({ view, words }: Props): VNode {
  const { pages, blankPages, words: all, outcome } = words.document.lists.value;
  const page = view.page.value;
  if (outcome && 'problem' in outcome && all.length === 0)
    return <p class="note">{describeProblem(outcome.problem)}</p>;
  if (!pages.has(page)) return <p class="note">Reading page {page}…</p>;
  if (blankPages.has(page)) return <p class="note">Page {page} has no running text.</p>;
  const listed = all.filter((word) => word.pages.has(page));
  if (listed.length === 0) return <p class="note">No new words on page {page}.</p>;
  // In the language's own order, which for Chinese is that of the pinyin.
  const { compare } = new Intl.Collator(listed[0]!.language);
  return (
    <>
      <p class="summary muted">
        {counted(listed.length, 'new word')} on page {page}
      </p>
      <WordList key={page} words={listed.sort((a, b) => compare(a.lemma, b.lemma))} chosen={words.chosen} />
    </>
  );
}

function ExportButton({ view, words, listed }: Props & { listed: ListedWord[] }): VNode {
  const done = useSignal<number | undefined>(undefined);
  function start(): void {
    done.value = 0;
    exportGlossary(view, words, listed, (count) => (done.value = count))
      .catch((error) => words.notify({ failed: true, text: `The glossary was not saved. ${causeOf(error)}` }))
      .finally(() => (done.value = undefined));
  }
  return (
    <button disabled={done.value !== undefined} onClick={start}>
      {done.value === undefined ? 'Export glossary' : `Exporting ${Math.round((100 * done.value) / listed.length)}%`}
    </button>
  );
}

function AllWords({ view, words }: Props): VNode {
  const { words: all, outcome } = words.document.lists.value;
  if (outcome && 'problem' in outcome) return <p class="note">{describeProblem(outcome.problem)}</p>;
  const listed = outcome ? all.filter(({ language }) => language === outcome.language) : all;
  return (
    <>
      {outcome ? (
        <div class="summary density">
          <b title="New-word density: the share of the running words that you do not know">
            {percent(outcome.nwd)} <small>new</small>
          </b>
          {listed.length > 0 && <ExportButton view={view} words={words} listed={listed} />}
          <span class="muted">
            {counted(listed.length, 'new word')} in {counted(outcome.runningWords, 'running word')}
          </span>
        </div>
      ) : (
        <p class="summary muted">{counted(listed.length, 'new word')} so far</p>
      )}
      {listed.length > 0 && <WordList words={listed} chosen={words.chosen} />}
    </>
  );
}

function Chosen({ words: { chosen, notify } }: Pick<Props, 'words'>): VNode | null {
  const choice = chosen.choice.value;
  if (!choice) return null;
  return (
    <section class="chosen" aria-label="Chosen word">
      <div class="stepper">
        <output>
          {choice.nth + 1} of {countBefore(choice.word, Infinity)} <span class="muted">· page {choice.page}</span>
        </output>
        <IconButton icon="up" label="Previous occurrence" onClick={() => chosen.step(-1)} />
        <IconButton icon="down" label="Next occurrence" onClick={() => chosen.step(1)} />
        <IconButton icon="close" label="Close the explanation" onClick={() => chosen.clear()} />
      </div>
      <WordCard
        key={choice.word.lemma}
        word={choice.sighting}
        onDone={(notice) => {
          chosen.clear();
          notify(notice);
        }}
      />
    </section>
  );
}

function Progress({ view, words: { document } }: Props): VNode | null {
  if (document.lists.value.outcome) return null;
  return (
    <label class="analysis muted">
      Analysing page {document.pagesRead} of {view.pdf.numPages}
      <progress max={view.pdf.numPages} value={document.pagesRead.value} />
    </label>
  );
}

export function WordsPanel(props: Props): VNode {
  const whole = useSignal(false);
  useEffect(() => () => props.words.chosen.clear(), []);
  return (
    <aside class="panel words" aria-label="New words">
      <div class="views">
        <button aria-pressed={!whole.value} onClick={() => (whole.value = false)}>
          This page
        </button>
        <button aria-pressed={whole.value} onClick={() => (whole.value = true)}>
          Whole document
        </button>
      </div>
      <Progress {...props} />
      {whole.value ? <AllWords {...props} /> : <PageWords {...props} />}
      <Chosen words={props.words} />
    </aside>
  );
}
