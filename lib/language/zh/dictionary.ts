import type { Dictionary, Entry, ReadPack, Sense, WordInContext } from '../contract';
import { openShards } from '../shards';
import { Characters } from './characters';
import { loadHskLevels } from './levels';
import { markTones } from './pinyin';
import { readingInContext, type Reading } from './reading';
import { NOT_WRITTEN } from './runs';

const CONTEXT_LENGTH = 20;
const SENSES_PER_CHARACTER = 3;
const LONGEST_WORD = 24;

/** The senses of the reading that fits, then those of the others, with surnames and variants last. */
function sensesOf(fitting: Reading, readings: Reading[]): Sense[] {
  const sameSound = (reading: Reading): boolean => reading[0].toLowerCase() === fitting[0].toLowerCase();
  const ordered = [...new Set([fitting, ...readings.filter(sameSound), ...readings])];
  const label = (reading: Reading, glosses: string[]): string[] =>
    sameSound(reading) || !glosses.length ? glosses : [`(read ${markTones(reading[0])}) ${glosses.join('; ')}`];
  const glosses = [
    ...ordered.flatMap((reading) => label(reading, reading[2])),
    ...ordered.flatMap((reading) => label(reading, reading[3])),
  ];
  return [...new Set(glosses)].map((gloss) => ({ gloss }));
}

export async function loadDictionary(read: ReadPack): Promise<Dictionary> {
  const readingsOf = openShards<Reading[]>('dictionary', read);
  const [levels, characterFacts] = await Promise.all([loadHskLevels(read), read('characters.bin')]);
  const characters = new Characters(characterFacts);

  /** The character in the reading, and with the traditional form, that it has in the word. */
  async function explainCharacter(text: string, syllable?: string, traditional?: string): Promise<Entry['parts']> {
    const readings = (await readingsOf(characters.fold(text))) ?? [];
    const fit = ([pinyin, form, senses]: Reading): number =>
      (senses.length ? 1.5 : 0) +
      (pinyin === syllable ? 3 : 0) +
      ((form || text) === traditional ? 2 : 0) +
      (pinyin.slice(0, -1) === syllable?.slice(0, -1) ? 1 : 0);
    const [best] = readings.toSorted((a, b) => fit(b) - fit(a));
    if (!best) return [];
    const gloss = [...best[2], ...best[3]].slice(0, SENSES_PER_CHARACTER).join('; ');
    return [{ text, pronunciation: markTones(best[0]), gloss }];
  }

  async function explainCharacters(lemma: string, reading?: Reading): Promise<Entry['parts']> {
    const syllables = reading?.[0].toLowerCase().split(' ');
    const traditional = reading && [...(reading[1] || lemma)];
    const parts = [...lemma].map((text, i) => explainCharacter(text, syllables?.[i], traditional?.[i]));
    return (await Promise.all(parts)).flat();
  }

  async function lookUp({ lemma, sentence, start, end }: WordInContext): Promise<Entry | undefined> {
    if (lemma.length > LONGEST_WORD) return undefined;
    const readings = await readingsOf(lemma);
    if (!readings) {
      // A name, or a word that the user joined: its characters still say how to read it.
      const parts = await explainCharacters(lemma);
      if (parts.length < [...lemma].length || !parts.length) return undefined;
      return {
        headword: lemma,
        pronunciation: parts.map((part) => part.pronunciation).join(' '),
        facts: [],
        senses: [],
        parts,
      };
    }

    const visible = (from: number, to: number): string =>
      sentence.slice(Math.max(0, from), to).replace(NOT_WRITTEN, '');
    const written = visible(start, end);
    const before = characters.fold(visible(start - CONTEXT_LENGTH, start));
    const after = characters.fold(visible(end, end + CONTEXT_LENGTH));
    const reading = readingInContext(readings, lemma, written, before, after);
    const [pinyin, traditional, , , measureWords] = reading;
    const inTraditional = written !== lemma && characters.fold(written) === characters.fold(traditional);
    const facts: Entry['facts'] = [
      inTraditional ? { label: 'simplified', value: lemma } : { label: 'traditional', value: traditional },
      { label: 'hsk', value: String(levels.get(lemma) ?? '') },
      { label: 'measure-words', value: measureWords },
    ];
    return {
      headword: inTraditional ? written : lemma,
      pronunciation: markTones(pinyin),
      facts: facts.filter((fact) => fact.value),
      senses: sensesOf(reading, readings),
      parts: [...lemma].length > 1 ? await explainCharacters(lemma, reading) : [],
    };
  }
  return { lookUp };
}
