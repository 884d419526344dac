/** Marks, clicks, the card and the shortcuts, for any surface. */
import { t } from '../i18n/messages';
import { listen } from '../platform/listen';
import type { Shortcut } from '../platform/messages/announcements';
import type { MarkingSettings } from '../platform/messages/frames';
import { causeOf, isCutOff, send } from '../platform/send';
import { watchActivity } from './input/activity';
import { watchClicks } from './input/clicks';
import { watchHover } from './input/hover';
import { Marks } from './marks';
import type { OverlayLink } from './overlay-link';
import { Painter } from './painter';
import { PassedWords } from './passed-words';
import { watchReading } from './reading-watch';
import { Stepper } from './stepper';
import type { Surface } from './surface';
import { Toggler } from './toggler';
import { type Word, wordAt } from './word';

export interface Marking {
  marks: Marks;
  stepper: Stepper;
}

/** Shortcuts reach every frame of a tab, and are for the one with the keyboard. */
function hasKeyboard(): boolean {
  return !document.activeElement?.matches('iframe, frame, embed, object') && (window === top || document.hasFocus());
}

/** Runs until `signal` aborts. `onCutOff` is called if the extension turns out to be gone. */
export function startMarking(
  surface: Surface,
  overlay: OverlayLink,
  settings: MarkingSettings,
  signal: AbortSignal,
  onCutOff: () => void,
): Marking {
  const onFailure = (): void => (isCutOff() ? onCutOff() : undefined);
  const painter = new Painter(settings.markStyle);
  signal.addEventListener('abort', () => painter.remove());
  const marks = new Marks(surface, painter, signal, onFailure);
  const toggler = new Toggler(marks, overlay, surface, onFailure);
  const passed = new PassedWords(marks, signal);

  const showCard = (word: Word, rect: DOMRect, pinned: boolean): Promise<void> =>
    overlay.showCard(word.sighting(surface), rect, word.ranges()[0]!.startContainer, pinned);
  const stepper = new Stepper(marks, painter, surface, (word, rect) => showCard(word, rect, true));
  const targets = { overlay, wordAt: (x: number, y: number) => wordAt(marks.shown, x, y) };
  const hovered = watchHover({ ...targets, showCard: (word, rect) => showCard(word, rect, false) }, signal);
  const act = (word: Word, { pointerType, altKey }: PointerEvent): (() => void) | undefined => {
    if (altKey || (pointerType !== 'touch' && settings.clickAction === 'toggle')) return toggler.toggle(word);
    const [rect] = word.rects();
    if (rect) void showCard(word, rect, true);
    return undefined;
  };
  watchClicks({ ...targets, act }, signal);
  watchActivity(marks.events, signal);
  watchReading(marks, signal);

  async function knowTheRest(): Promise<void> {
    const { edit, count } = await send('words.know', { words: passed.list() });
    if (count === 0) overlay.notify({ text: t('marking.none-passed') });
    else overlay.notify({ text: t('marking.rest-known', { count }), edit });
  }

  async function run(shortcut: Shortcut): Promise<void> {
    if (shortcut === 'know-the-rest') return knowTheRest();
    if (shortcut === 'toggle-word') {
      const chosen = hovered() ?? stepper.visibleCurrent();
      const word = chosen && marks.latest(chosen);
      if (word) toggler.toggle(word);
    } else if (!(await stepper.step(shortcut === 'next-word' ? 1 : -1))) {
      overlay.notify({ text: t('marking.no-more') });
    }
  }

  const report = (error: unknown): void => overlay.notify({ failed: true, text: causeOf(error) });
  listen(
    'tab',
    {
      'marks.changed': ({ changes }) => marks.change(changes),
      'marks.released': () => marks.release(),
      shortcut: ({ name }) => void (hasKeyboard() && run(name).catch(report)),
      'marks.knowTheRest': ({ inReader }) =>
        void (inReader === location.protocol.endsWith('-extension:') && knowTheRest().catch(report)),
    },
    signal,
  );
  return { marks, stepper };
}
