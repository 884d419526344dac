import type { MarkChange } from '../platform/messages/announcements';
import type { JudgedPassage } from '../platform/messages/words';
import type { Passage } from '../sources/passage';
import { isOnScreen } from './in-view';
import type { Painter } from './painter';
import type { Surface } from './surface';
import { Verdicts } from './verdicts';
import { Word } from './word';

/** Keeps what is painted in step with the passages that a surface shows and with the verdicts on them. */
export class Marks {
  /** What is painted, in reading order. */
  shown = new Map<Passage, JudgedPassage>();
  /** Fires `paint` after each change. */
  readonly events = new EventTarget();
  private readonly verdicts = new Verdicts();
  private wanted: Passage[] = [];
  private fetching = false;
  private heldBack = false;
  /** The background has held verdicts back before, so those for the screen itself are asked for first. */
  private rationed = false;

  constructor(
    private readonly surface: Surface,
    private readonly painter: Painter,
    private readonly signal: AbortSignal,
    private readonly onFailure: (error: unknown) => void,
  ) {
    surface.watch(
      (passages) => {
        this.wanted = passages;
        void this.update();
      },
      signal,
      () => this.shown.size === 0 && this.verdicts.isForeign,
    );
  }

  change(changes: MarkChange[]): void {
    const changed = this.verdicts.apply(changes);
    for (const [passage, judged] of this.shown) if (changed.has(judged)) this.painter.paint(passage, judged);
  }

  /** A word as it is judged now. One that was found earlier may hold a verdict that has since been replaced. */
  latest({ passage, start }: Word): Word | undefined {
    const judged = this.shown.get(passage);
    const word = judged?.words.find(([from]) => from === start);
    return word && new Word(passage, judged!.language, word);
  }

  /** Asks for every verdict again. The old marks stay until the new ones arrive. */
  refresh(): void {
    this.verdicts.clear();
    this.release();
  }

  release(): void {
    this.heldBack = false;
    void this.update();
  }

  private unjudged(): string[] {
    let passages = this.wanted.filter(({ text }) => this.verdicts.get(text) === undefined);
    if (this.rationed) {
      const visible = new Set(passages.filter(isOnScreen));
      passages = [...visible, ...passages.filter((passage) => !visible.has(passage))];
    }
    return [...new Set(passages.map(({ text }) => text))];
  }

  private async update(): Promise<void> {
    if (this.fetching) return;
    this.fetching = true;
    try {
      for (let texts; !this.heldBack && !this.signal.aborted && (texts = this.unjudged()).length > 0;) {
        // A release that arrives during the request still counts.
        this.heldBack = true;
        if (await this.verdicts.fetch(texts, this.surface.declaredLanguage())) this.heldBack = false;
        else this.rationed = true;
        this.paint();
      }
      this.paint();
    } catch (error) {
      this.heldBack = false;
      this.paint();
      this.onFailure(error);
    } finally {
      this.fetching = false;
    }
  }

  private paint(): void {
    if (this.signal.aborted) return;
    const shown: Marks['shown'] = new Map();
    for (const passage of this.wanted) {
      const before = this.shown.get(passage);
      const verdict = this.verdicts.get(passage.text);
      const judged = verdict === undefined ? before : verdict;
      if (!judged) continue;
      if (judged !== before) this.painter.paint(passage, judged);
      shown.set(passage, judged);
    }
    for (const passage of this.shown.keys()) if (!shown.has(passage)) this.painter.erase(passage);
    const changed = shown.size + this.shown.size > 0 || this.heldBack;
    this.shown = shown;
    this.verdicts.keepAround(new Set(this.wanted.map(({ text }) => text)));
    if (changed) this.events.dispatchEvent(new Event('paint'));
  }
}
