import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { isEscape } from '../../marking/overlay-input';
import { useReply } from '../../ui/kit/use-reply';
import type { Reading } from '../reading';
import { Chosen } from './chosen';
import { Views } from './views';
import { AllWords, CrowdedHint, PageWords } from './word-views';

function Progress({ reading: { view, words } }: { reading: Reading }): VNode | null {
  if (words.document.lists.value.outcome) return null;
  const [read, pages] = [words.document.pagesRead.value, view.pdf.numPages];
  return (
    <label class="analysis muted">
      {t('reader.words.analysing', { page: Math.min(read + 1, pages), pages })}
      <progress max={pages} value={read} />
    </label>
  );
}

/** The next best place for the keyboard, when the row or the card that had it has gone or is hidden. */
function refocus(panel: HTMLElement): void {
  const stops = ['.word-list [tabindex="0"]', '.chosen button', '.views [aria-pressed="true"]'];
  const found = stops.map((selector) => panel.querySelector<HTMLElement>(selector));
  found.find((stop) => stop?.checkVisibility())?.focus({ preventScroll: true });
}

export function WordsPanel({ reading }: { reading: Reading }): VNode {
  const { words } = reading;
  const shown = useSignal<'page' | 'whole'>('page');
  // Nothing is counted until the first page is shown, which this should not hold up.
  const started = useReply(() => reading.view.pace.firstPageShown.then(() => true), []).value;
  const panel = useRef<HTMLElement>(null);
  const choice = words.chosen.choice.value;
  const focusedBefore = panel.current?.contains(document.activeElement) && document.activeElement;
  useLayoutEffect(() => {
    if (focusedBefore && !focusedBefore.checkVisibility()) refocus(panel.current!);
  }, [choice, words.document.lists.value, reading.view.page.value]);
  useEffect(() => () => words.chosen.clear(), []);
  return (
    <aside
      class="side-panel words"
      aria-label={t('reader.words.title')}
      ref={panel}
      onKeyDown={(event) => isEscape(event) && (choice ? words.chosen.clear() : reading.view.viewer.container.focus())}
    >
      <Views shown={shown} labels={{ page: t('reader.words.this-page'), whole: t('reader.words.whole') }} />
      {started && (shown.value === 'whole' ? <AllWords reading={reading} /> : <PageWords reading={reading} />)}
      {started && <Progress reading={reading} />}
      {choice ? <Chosen choice={choice} reading={reading} /> : <CrowdedHint words={words} />}
    </aside>
  );
}
