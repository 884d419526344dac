import type { MarkChange } from '../platform/messages/announcements';
import type { JudgedPassage } from '../platform/messages/words';
import { send } from '../platform/send';

const BATCH_LENGTH = 40_000;
const BATCH_PASSAGES = 2000;
/** Passages that have left the screen are remembered up to this length, for scrolling back. */
const SPARE_LENGTH = 20_000;

/** The background's verdicts on the passages near the screen, by their text. */
export class Verdicts {
  /** Whether the last sizeable batch had nothing in a language being learned. */
  isForeign = false;
  private readonly byText = new Map<string, JudgedPassage | null>();
  private dominant: string | undefined;
  private generation = 0;

  /** Null for a passage that is not in a language being learned, and nothing for one not yet judged. */
  get(text: string): JudgedPassage | null | undefined {
    return this.byText.get(text);
  }

  /** Judges some of the texts. Resolves to false if the background held any back. */
  async fetch(texts: string[], declared: string | undefined): Promise<boolean> {
    let length = 0;
    const passages = texts
      .slice(0, BATCH_PASSAGES)
      .filter((text) => (length += text.length) - text.length < BATCH_LENGTH);
    const { generation } = this;
    const judgement = await send('words.judge', { passages, expected: this.dominant ?? declared });
    if (generation !== this.generation) return true;
    // A ticker or a lone quote says little about the page.
    if (length > 500) {
      this.dominant = judgement.dominant;
      this.isForeign = judgement.passages.length === passages.length && judgement.passages.every((judged) => !judged);
    }
    judgement.passages.forEach((judged, index) => this.byText.set(passages[index]!, judged));
    return judgement.passages.length === passages.length;
  }

  /** Returns the passages in which a mark has changed. */
  apply(changes: MarkChange[]): Set<JudgedPassage> {
    const byLemma = new Map<string, MarkChange[]>(Map.groupBy(changes, ({ lemma }) => lemma));
    const changed = new Set<JudgedPassage>();
    for (const judged of this.byText.values()) {
      for (const word of judged?.words ?? []) {
        const change = byLemma.get(word[2])?.find(({ language }) => language === judged!.language);
        if (!change || change.mark === word[4]) continue;
        word[4] = change.mark;
        changed.add(judged!);
      }
    }
    return changed;
  }

  keepAround(wanted: Set<string>): void {
    let spare = 0;
    for (const text of [...this.byText.keys()].reverse()) {
      if (!wanted.has(text) && (spare += text.length) > SPARE_LENGTH) this.byText.delete(text);
    }
  }

  clear(): void {
    this.byText.clear();
    this.generation++;
  }
}
