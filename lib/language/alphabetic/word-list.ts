import type { Lexicon, ReadPack } from '../contract';
import { Table } from '../table';
import { decodeReadings, decodeRecord, type FormRecord, type Reading } from './form-record';
import { remembering } from './remember';

/** The longest ending that the table of endings holds. */
export const LONGEST_ENDING = 6;
const UNLISTED: FormRecord = { zipf: 0, name: undefined, readings: [] };

/** A language's forms, ranked lemmas and regular endings, as scripts/packs/word-list.ts writes them. */
export class WordList implements Omit<Lexicon, 'parts'> {
  private readonly decoded = remembering((form): FormRecord => {
    const encoded = this.forms.get(form);
    return encoded ? decodeRecord(form, encoded) : UNLISTED;
  });

  readonly rank = remembering((lemma) => parseInt(this.ranks.get(lemma) ?? '', 36) || Infinity);

  constructor(
    private readonly forms: Table,
    private readonly ranks: Table,
    private readonly endings: Table,
  ) {}

  static async open(read: ReadPack): Promise<WordList> {
    const [forms, ranks, endings] = await Promise.all([read('forms.bin'), read('ranks.bin'), read('endings.bin')]);
    return new WordList(new Table(forms), new Table(ranks), new Table(endings));
  }

  private readonly ending = remembering((ending) => this.endings.get(ending) ?? '');

  /** Taking a word apart tries many strings that are no words, which are not worth remembering. */
  record(form: string): FormRecord {
    return this.forms.mayHave(form) ? this.decoded(form) : UNLISTED;
  }

  /** How listed words that end like this form are read, the longest ending first. */
  readingsByEnding(form: string): Reading[] {
    const readings: Reading[] = [];
    for (let length = Math.min(LONGEST_ENDING, form.length - 2); length > 0; length--) {
      readings.push(...decodeReadings(form, this.ending(form.slice(-length))));
    }
    return readings;
  }

  lemmas(): Iterable<string> {
    return this.ranks.keys();
  }

  frequency(form: string): number {
    return this.record(form).zipf;
  }

  isWord(form: string): boolean {
    return this.record(form).readings.length > 0;
  }
}
