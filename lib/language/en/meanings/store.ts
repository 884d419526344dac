import { openBlocks } from '../../blocks';
import type { ReadPack, WordInContext } from '../../contract';
import { openShards } from '../../shards';
import { contextOf } from './context';
import type { Candidate } from './ranking';
import {
  decodeMeaning,
  type Headword,
  HEADWORD_SHARDS,
  MEANINGS_FILE,
  TRANSLATED_INTO,
  translationsFile,
} from './records';

type Lines = ReturnType<typeof openBlocks>;

/** Reads the files that records.ts describes. */
export class MeaningStore {
  readonly headword: (word: string) => Promise<Headword | undefined>;
  private readonly files = new Map<string, Promise<Lines>>();

  constructor(private readonly read: ReadPack) {
    this.headword = openShards(HEADWORD_SHARDS, read);
  }

  async sensesOf(headword: string): Promise<Candidate[]> {
    const [stored, lines] = await Promise.all([this.headword(headword), this.lines(MEANINGS_FILE)]);
    const senses = stored?.senses ?? [];
    const meanings = await Promise.all(senses.map(async ([line]) => decodeMeaning(await lines(line))));
    return senses.map(([line, count = 0, clues], at) => ({
      ...meanings[at]!,
      headword,
      line,
      count,
      place: meanings.slice(0, at).filter(({ pos }) => pos === meanings[at]!.pos).length,
      clues: clues?.split(' ') ?? [],
    }));
  }

  /** The lemma's senses, and those of the written form where that is a headword too. */
  async candidatesFor(word: WordInContext): Promise<Candidate[]> {
    const { form } = contextOf(word);
    const inflected =
      form !== word.lemma && word.pos !== 'other' && /(?:ed|ing|s)$/.test(form) && !/[ -]/.test(word.lemma);
    const [ofLemma, ofForm] = await Promise.all([this.sensesOf(word.lemma), inflected ? this.sensesOf(form) : []]);
    return [...ofLemma, ...ofForm.filter(({ line }) => ofLemma.every((sense) => sense.line !== line))];
  }

  async translation(line: number | undefined, language: string | undefined): Promise<string | undefined> {
    if (line === undefined || !language || !TRANSLATED_INTO.includes(language)) return undefined;
    return (await (await this.lines(translationsFile(language)))(line)) || undefined;
  }

  private lines(file: string): Promise<Lines> {
    if (!this.files.has(file)) {
      const lines = this.read(file).then(openBlocks);
      this.files.set(file, lines);
      lines.catch(() => this.files.delete(file));
    }
    return this.files.get(file)!;
  }
}
