import { signal } from '@preact/signals';
import { rangesOf, rectsOf } from '../../marking/ranges';
import { Word } from '../../marking/word';
import type { Sighting } from '../../platform/messages/words';
import { send } from '../../platform/send';
import type { PdfPassage, PdfText } from '../../sources/pdf/contract';
import type { View } from '../viewing/view';
import type { DocumentWords } from './document-words';
import type { PdfSurface } from './pdf-surface';
import { countBefore, type ListedWord, locate } from './tally';

export interface Occurrence {
  passage: PdfPassage;
  word: Word;
  end: number;
}

/** Finds the unknown words again on a page. The count keeps only how many each page has, so that a book takes little memory. */
export async function occurrencesOn(text: PdfText, page: number, language: string): Promise<Occurrence[]> {
  const passages = await text.passagesOf(page);
  const judged = await send('words.judge', { passages: passages.map(({ text }) => text), expected: language });
  return passages.flatMap((passage, index) => {
    const verdict = judged.passages[index];
    if (verdict?.language !== language) return [];
    const marked = verdict.words.filter((word) => word[4] !== 'none');
    return marked.map((word) => ({
      passage,
      word: new Word({ text: passage.text, runs: [] }, language, word),
      end: word[1],
    }));
  });
}

export interface Choice {
  word: ListedWord;
  /** Which of its occurrences is shown, from 0, and where. */
  nth: number;
  page: number;
  sighting: Sighting;
}

/** The word chosen in the side panel, and the stepping through its occurrences. */
export class ChosenWord {
  readonly choice = signal<Choice | undefined>(undefined);
  readonly #highlight = new Highlight();
  #occurrence: Occurrence | undefined;
  /** The occurrence is still to be scrolled to, once its page is drawn. */
  #arriving = false;
  #wanted: { word: ListedWord; nth: number } | undefined;

  constructor(
    private readonly view: View,
    private readonly text: PdfText,
    private readonly surface: PdfSurface,
    private readonly document: DocumentWords,
  ) {
    this.#highlight.priority = 2;
    CSS.highlights.set('wordlight-chosen', this.#highlight);
    surface.events.addEventListener('change', () => this.#paint());
  }

  /** Starts with its first occurrence from the current page on. */
  choose(word: ListedWord): Promise<void> {
    return this.#show(word, countBefore(word, this.view.page.value));
  }

  async step(direction: 1 | -1): Promise<void> {
    if (!this.#wanted) return;
    const { word, nth } = this.#wanted;
    // More pages may have been analysed since the word was chosen.
    const { page, index } = locate(word, nth)!;
    const listed = this.document.lists.value.words;
    const now = listed.find(({ language, lemma }) => language === word.language && lemma === word.lemma) ?? word;
    await this.#show(now, countBefore(now, page) + index + direction);
  }

  clear(): void {
    this.choice.value = this.#occurrence = this.#wanted = undefined;
    this.#paint();
  }

  async #show(word: ListedWord, position: number): Promise<void> {
    const total = countBefore(word, Infinity);
    const nth = (position + total) % total;
    const wanted = (this.#wanted = { word, nth });
    const { page, index } = locate(word, nth)!;
    const found = (await occurrencesOn(this.text, page, word.language)).filter((one) => one.word.lemma === word.lemma);
    const occurrence = found[index] ?? found.at(-1);
    if (wanted !== this.#wanted || !occurrence) return;
    this.#occurrence = occurrence;
    this.#arriving = true;
    if (!this.view.textLayers.spansOf(page)) this.view.viewer.currentPageNumber = page;
    this.#paint();
    this.choice.value = { word, nth, page, sighting: occurrence.word.sighting(this.surface) };
  }

  #paint(): void {
    this.#highlight.clear();
    if (!this.#occurrence) return;
    const { passage, word, end } = this.#occurrence;
    const ranges = rangesOf(this.surface.place(passage), word.start, end);
    for (const range of ranges) this.#highlight.add(range);
    const [rect] = this.#arriving ? rectsOf(ranges) : [];
    if (!rect) return;
    this.#arriving = false;
    const { container } = this.view.viewer;
    const { top, left, height } = container.getBoundingClientRect();
    const [x, y] = [rect.left - left, rect.top - top];
    container.scrollBy({
      top: y < height * 0.1 || y > height * 0.85 ? y - height / 3 : 0,
      left: x < 0 || x + rect.width > container.clientWidth ? x - container.clientWidth / 2 : 0,
    });
  }
}
