/** The side panel's two lists. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Problem } from '../../analysis/problem';
import { percent } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import { rich } from '../../ui/kit/rich';
import { Empty, Failure, Loading } from '../../ui/kit/states';
import { describeProblem } from '../../ui/wording';
import type { Reading } from '../reading';
import type { ListedWord } from '../words/tally';
import type { Words } from '../words/words';
import { DashboardLink } from './dashboard-link';
import { WordList } from './word-list';

/** Above this density the marks more often mean a level that is set too low than a text that is too hard. */
const CROWDED = 0.1;

function NoList({ problem, words }: { problem: Problem; words: Words }): VNode {
  if (problem.kind === 'unreadable') return <Failure cause={problem.cause} onRetry={() => words.document.restart()} />;
  return (
    <Empty title={describeProblem(problem)}>
      {problem.kind === 'other-language' && <DashboardLink section="settings" label={t('reader.words.languages')} />}
    </Empty>
  );
}

export function PageWords({ reading }: { reading: Reading }): VNode {
  const { view, words } = reading;
  const { pages, blankPages, words: all, outcome } = words.document.lists.value;
  const page = view.page.value;
  if (outcome && 'problem' in outcome && (all.length === 0 || !pages.has(page)))
    return <NoList {...outcome} words={words} />;
  if (!pages.has(page)) return <Loading label={t('reader.words.reading', { page })} />;
  if (blankPages.has(page)) {
    return (
      <Empty title={t('reader.words.blank', { page })}>
        <p>{t('reader.words.blank-hint')}</p>
      </Empty>
    );
  }
  const listed = all.filter((word) => word.pages.has(page));
  if (listed.length === 0) return <Empty title={t('reader.words.none', { page })} />;
  // In the language's own order, which for Chinese is that of the pinyin.
  const { compare } = new Intl.Collator(listed[0]!.language);
  return (
    <>
      <p class="summary muted">{t('reader.words.on-page', { count: listed.length, page })}</p>
      <WordList key={page} words={listed.sort((a, b) => compare(a.lemma, b.lemma))} reading={reading} />
    </>
  );
}

function ExportButton({
  reading: { view, words, attempt },
  listed,
}: {
  reading: Reading;
  listed: ListedWord[];
}): VNode {
  const done = useSignal<number | undefined>(undefined);
  async function save(): Promise<void> {
    done.value = 0;
    const { exportGlossary } = await import('../words/export-glossary');
    await exportGlossary(view, words, listed, (count) => (done.value = count));
  }
  const busy = done.value !== undefined;
  return (
    <button aria-disabled={busy} onClick={() => busy || attempt(save().finally(() => (done.value = undefined)))}>
      {busy
        ? t('reader.glossary.exporting', { share: percent(done.value! / listed.length, 0) })
        : t('reader.glossary.export')}
    </button>
  );
}

export function AllWords({ reading }: { reading: Reading }): VNode {
  const { words } = reading;
  const { words: all, outcome } = words.document.lists.value;
  if (outcome && 'problem' in outcome) return <NoList {...outcome} words={words} />;
  const listed = outcome ? all.filter(({ language }) => language === outcome.language) : all;
  return (
    <>
      {outcome ? (
        <div class="summary density">
          <span title={t('reader.words.density-hint')}>
            {rich('reader.words.density', { share: <b>{percent(outcome.nwd)}</b> })}
          </span>
          {listed.length > 0 && <ExportButton reading={reading} listed={listed} />}
          <p class="muted">{t('reader.words.among', { count: listed.length, total: outcome.runningWords })}</p>
        </div>
      ) : (
        <p class="summary muted">{t('reader.words.so-far', { count: listed.length })}</p>
      )}
      {listed.length > 0 && <WordList words={listed} reading={reading} />}
    </>
  );
}

/** The two ways to fewer marks, for someone who came straight from installing. */
export function CrowdedHint({ words }: { words: Words }): VNode | null {
  const { outcome } = words.document.lists.value;
  if (!outcome || 'problem' in outcome || outcome.nwd < CROWDED) return null;
  return (
    <p class="crowded muted">
      {rich('reader.words.too-many', {
        test: <DashboardLink section="vocabulary" label={t('reader.words.take-test')} />,
        writing: <DashboardLink section="writing" label={t('reader.words.add-writing')} />,
      })}
    </p>
  );
}
