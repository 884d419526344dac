import { t } from '../i18n/messages';
import type { Mark } from '../learner/status';
import { causeOf, isCutOff, send } from '../platform/send';
import type { Marks } from './marks';
import type { OverlayLink } from './overlay-link';
import type { Surface } from './surface';
import type { Word } from './word';

/** Long enough for most double-clicks to take the toggle back before its notice shows. */
const NOTICE_DELAY_MS = 250;

/** Turns a marked word into a known one, and an unmarked word into one that is being learned, whose card it opens. */
export class Toggler {
  private turns = 0;

  constructor(
    private readonly marks: Marks,
    private readonly overlay: OverlayLink,
    private readonly surface: Surface,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Repaints at once and saves. Returns a function that takes it all back without a trace. */
  toggle(word: Word): () => void {
    const { language, lemma, mark: before } = word;
    const paint = (mark: Mark): void => this.marks.change([{ language, lemma, mark }]);
    const status = before === 'none' ? 'learning' : 'known';
    paint(status === 'learning' ? 'learning' : 'none');

    const turn = ++this.turns;
    const isLatest = (): boolean => turn === this.turns;
    let state: 'saving' | 'announced' | 'taken-back' = 'saving';
    // In a task of its own, so that the repaint waits for nothing.
    const saved = new Promise((next) => setTimeout(next)).then(async () => {
      const sighting = word.sighting(this.surface);
      return { sighting, ...(await send('word.set', { word: sighting, status })) };
    });
    const fail = (error: unknown): void => {
      // Without the extension there is no wording either, and all the marks go.
      if (isCutOff()) return this.onFailure(error);
      paint(before);
      const text = t('marking.not-saved', { lemma, cause: causeOf(error) }).slice(0, 1000);
      this.overlay.notify({ failed: true, text });
      this.onFailure(error);
    };
    Promise.all([saved, new Promise((next) => setTimeout(next, NOTICE_DELAY_MS))]).then(([{ sighting, edit }]) => {
      if (state === 'taken-back') return;
      state = 'announced';
      this.overlay.notify({ text: t(`card.outcome.${status}`), word: sighting, edit });
      const [rect] = word.rects();
      if (status === 'learning' && rect && isLatest())
        this.overlay.offerCard(sighting, rect, word.ranges()[0]!.startContainer);
    }, fail);

    return () => {
      if (state === 'announced') void this.overlay.request({ kind: 'close-notice' });
      this.overlay.closeCard();
      state = 'taken-back';
      paint(before);
      saved.then(({ edit }) => send('edit.undo', { edit, traceless: true })).catch(this.onFailure);
    };
  }
}
