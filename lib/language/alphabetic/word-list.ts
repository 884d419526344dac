import type { Lexicon, ReadPack } from '../contract';
import { Table } from '../table';
import { decodeReadings, decodeRecord, type FormRecord, type Reading } from './form-record';

/** The longest ending that the table of endings holds. */
export const LONGEST_ENDING = 6;
/** Bounds the memory of decoded records, however many strings a page makes up. */
const REMEMBERED_FORMS = 30_000;
const UNLISTED: FormRecord = { zipf: 0, name: undefined, readings: [] };

/** A language's forms, ranked lemmas and regular endings, as scripts/packs/word-list.ts writes them. */
export class WordList implements Omit<Lexicon, 'parts'> {
  private readonly records = new Map<string, FormRecord>();

  constructor(
    private readonly forms: Table,
    private readonly ranks: Table,
    private readonly endings: Table,
  ) {}

  static async open(read: ReadPack): Promise<WordList> {
    const [forms, ranks, endings] = await Promise.all([read('forms.bin'), read('ranks.bin'), read('endings.bin')]);
    return new WordList(new Table(forms), new Table(ranks), new Table(endings));
  }

  record(form: string): FormRecord {
    let record = this.records.get(form);
    if (!record) {
      if (this.records.size === REMEMBERED_FORMS) this.records.clear();
      const encoded = this.forms.get(form);
      record = encoded ? decodeRecord(form, encoded) : UNLISTED;
      this.records.set(form, record);
    }
    return record;
  }

  /** How listed words that end like this form are read, the longest ending first. */
  readingsByEnding(form: string): Reading[] {
    const readings: Reading[] = [];
    for (let length = Math.min(LONGEST_ENDING, form.length - 2); length > 0; length--) {
      readings.push(...decodeReadings(form, this.endings.get(form.slice(-length)) ?? ''));
    }
    return readings;
  }

  rank(lemma: string): number {
    return parseInt(this.ranks.get(lemma) ?? '', 36) || Infinity;
  }

  *lemmas(): Iterable<string> {
    for (let row = 0; row < this.ranks.size; row++) yield this.ranks.row(row)[0];
  }

  frequency(form: string): number {
    return this.record(form).zipf;
  }

  isWord(form: string): boolean {
    return this.record(form).readings.length > 0;
  }
}
