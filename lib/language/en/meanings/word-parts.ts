/** Takes apart a word that no dictionary has: `hepato-` + `toxicity`, `reach` + `-ability`, `work` + `space`. */
import type { PartOfSpeech } from '../../contract';

/** An affix with its hyphen, or a dictionary word with the parts of speech that it can have here. */
export interface Piece {
  text: string;
  kinds?: PartOfSpeech[];
}

/** Resolves to how common a word is, from 0 to 1, if it has one of these parts of speech. */
type Familiarity = (word: string, kinds: PartOfSpeech[]) => Promise<number | undefined>;

interface Split {
  pieces: Piece[];
  doubt: number;
}

const LONGEST_WORD = 40;
const MOST_PIECES = 4;
/** Short strings are words and affixes by chance, so they count against a split. Past this, none is offered. */
const MOST_DOUBT = 4.6;
const CONTENT: PartOfSpeech[] = ['noun', 'verb', 'adjective', 'adverb'];
const SUFFIX_TAKES: [RegExp, PartOfSpeech[]][] = [
  [/^-(?:[ai]bility|abl[ey]|[eo]r|ee|ation|ion|ment|ing|ive|ory)$/, ['verb']],
  [/^-(?:ness|ity|ly|ally)$/, ['adjective']],
  [/^-ed$/, ['verb', 'noun']],
  [/./, ['noun', 'adjective']],
];

/** The spellings that a word may have had before a suffix changed its end. */
function stemsBefore(stem: string, suffix: string): Set<string> {
  const stems = [stem, stem.replace(/i$/, 'y'), stem.replace(/(?<=[ai])b$/, 'ble')];
  if (/^-[aeiou]/.test(suffix)) stems.push(`${stem}e`, stem.replace(/(.)\1$/, '$1'));
  if (/^-(?:ic|ical|ist|ize|ization)$/.test(suffix)) stems.push(`${stem}y`, `${stem}ia`, `${stem}is`);
  if (/^-(?:al|ial|ic|ous)$/.test(suffix) && !stem.endsWith('o')) stems.push(`${stem}a`, `${stem}um`, `${stem}us`);
  return new Set(stems);
}

export async function splitWord(word: string, affixes: Set<string>, familiarity: Familiarity): Promise<Piece[]> {
  if (!/^[a-z]{6,}$/.test(word) || word.length > LONGEST_WORD) return [];
  const doubtOf = (text: string): number => 1 + Math.max(0, 5 - text.replace('-', '').length) * 0.35;

  async function whole(text: string, kinds: PartOfSpeech[]): Promise<Split[]> {
    const common = text.length >= 3 ? await familiarity(text, kinds) : undefined;
    if (common === undefined) return [];
    return [{ pieces: [{ text, kinds }], doubt: doubtOf(text) + (1 - common) * (text.length < 6 ? 1.6 : 0.3) }];
  }

  /** A rare word inside a longer one is there by chance: `prop-ionic`. */
  const member = async (text: string): Promise<Split[]> =>
    (await familiarity(text, CONTENT)) === 1 ? whole(text, CONTENT) : [];

  async function splits(text: string, kinds: PartOfSpeech[], room: number): Promise<Split[]> {
    const found = await whole(text, kinds);
    if (found[0] || room === 1) return found;
    for (let cut = 2; cut <= text.length - 2; cut++) {
      const [head, tail] = [text.slice(0, cut), text.slice(cut)];
      // A combining form loses its vowel before another: `hepat-itis`.
      const prefix = [`${head}-`, ...(/^[aeiou]/.test(tail) && cut > 3 ? [`${head}o-`] : [])].find((one) =>
        affixes.has(one),
      );
      const suffix = affixes.has(`-${tail}`) ? `-${tail}` : undefined;
      const join = (left: Split[], right: Split[], doubt = 0): void => {
        for (const a of left)
          for (const b of right) found.push({ pieces: [...a.pieces, ...b.pieces], doubt: a.doubt + b.doubt + doubt });
      };
      const affix = (piece: string): Split[] => [{ pieces: [{ text: piece }], doubt: doubtOf(piece) - 0.4 }];
      if (prefix) join(affix(prefix), await splits(tail, kinds, room - 1));
      if (prefix?.endsWith('o-') && cut > 3 && suffix) join(affix(prefix), affix(suffix));
      if (suffix) {
        const takes = SUFFIX_TAKES.find(([pattern]) => pattern.test(suffix))![1];
        for (const stem of stemsBefore(head, suffix)) join(await splits(stem, takes, room - 1), affix(suffix));
      }
      if (room === MOST_PIECES && cut >= 4 && tail.length >= 4) join(await member(head), await member(tail), 0.8);
    }
    return found;
  }

  const forms = [word, word.replace(/ies$/, 'y').replace(/(?<![sui])s$/, '')];
  const all: Split[] = [];
  for (const form of new Set(forms)) all.push(...(await splits(form, CONTENT, MOST_PIECES)));
  const [best] = all.sort((a, b) => a.doubt - b.doubt);
  return best && best.doubt <= MOST_DOUBT ? best.pieces : [];
}
