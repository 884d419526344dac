import type { Dictionary, Entry, ReadPack, Sense, WordInContext } from '../../contract';
import { type Candidate, rankSenses } from './ranking';
import { WORD_PARTS_FILE } from './records';
import { americanSpellings } from './spelling';
import { MeaningStore } from './store';
import { type Piece, splitWord } from './word-parts';

const MOST_SENSES = 12;
/** The second sense is at least half as likely as the first. */
const CLOSE_CALL = Math.log(2);
/** A gloss that says no more is taken to mean the sense that has this share of its word's uses. */
const DOMINANT_SHARE = 0.75;

export async function loadDictionary(read: ReadPack): Promise<Dictionary> {
  const store = new MeaningStore(read);
  const affixes = new Map<string, string>(await new Response(await read(WORD_PARTS_FILE)).json());
  const affixNames = new Set(affixes.keys());

  async function senseOf(candidate: Candidate, lemma: string, language?: string): Promise<Sense> {
    const { headword, pos, gloss, examples, members, close, broader, picture, line } = candidate;
    // A meaning's examples are shared by its synonyms, and many do not use this word.
    const stem = headword.split(' ')[0]!.replace(/[ey]$/, '');
    return {
      pos,
      gloss,
      form: headword === lemma ? undefined : headword,
      example: examples.find((sentence) => sentence.toLowerCase().includes(stem)),
      translation: await store.translation(line, language),
      synonyms: [...members, ...close].filter((word) => !word.endsWith('*') && word !== headword && word !== lemma),
      broader: broader && broader !== lemma ? broader : undefined,
      picture: picture || undefined,
    };
  }

  /** For a sense with no translation of its own: the word's as a whole, or else its commonest sense's. */
  async function generalTranslation({ headword, pos }: Candidate, language?: string): Promise<string | undefined> {
    const others = (await store.sensesOf(headword)).filter((sense) => sense.pos === pos);
    for (const line of [(await store.headword(headword))?.general?.[pos], ...others.map((sense) => sense.line)]) {
      const translation = await store.translation(line, language);
      if (translation) return translation;
    }
    return undefined;
  }

  async function explainPiece(
    { text, kinds }: Piece,
    word: WordInContext,
    language?: string,
  ): Promise<Entry['parts'][0]> {
    if (!kinds) return { text, gloss: affixes.get(text)! };
    const senses = (await store.sensesOf(text)).filter(({ pos }) => kinds.includes(pos));
    const [best] = rankSenses(senses, { ...word, lemma: text });
    const translation = (await store.translation(best!.line, language)) ?? (await generalTranslation(best!, language));
    return { text, gloss: best!.gloss, translation };
  }

  async function partsOf(word: WordInContext, language?: string): Promise<Entry['parts']> {
    const familiarity: Parameters<typeof splitWord>[2] = async (text, kinds) => {
      if (!(await store.headword(text))?.senses[0]) return undefined;
      const senses = (await store.sensesOf(text)).filter(({ pos }) => kinds.includes(pos));
      return senses[0] && Math.min(1, senses.reduce((sum, { count, spread }) => sum + count + spread / 4, 0) / 8);
    };
    for (const spelling of americanSpellings(word.lemma)) {
      const pieces = await splitWord(spelling, affixNames, familiarity);
      if (pieces[0]) return Promise.all(pieces.map((piece) => explainPiece(piece, word, language)));
    }
    return [];
  }

  return {
    async lookUp(word, language) {
      const { lemma } = word;
      const ranked = rankSenses(await store.candidatesFor(word), word).slice(0, MOST_SENSES);
      const senses = await Promise.all(ranked.map((candidate) => senseOf(candidate, lemma, language)));
      const parts = senses[0] ? [] : await partsOf(word, language);
      if (!senses[0] && !parts[0]) return undefined;
      const translation =
        ranked[0] && !senses[0]!.translation
          ? ((await generalTranslation(ranked[0], language)) ??
            (await generalTranslation(ranked.find(({ headword }) => headword === lemma) ?? ranked[0], language)))
          : undefined;
      return {
        headword: lemma,
        pronunciation: (await store.headword(lemma))?.pronunciation,
        translation,
        closeCall: !!ranked[1] && ranked[0]!.score - ranked[1].score < CLOSE_CALL,
        facts: [],
        senses,
        parts,
      };
    },

    // A gloss reads "develop, evolve (work out)" or "to study; to learn".
    async translateGloss({ gloss, pos = gloss.startsWith('to ') ? 'verb' : undefined }, language) {
      const [, words = '', definition] = /^([^(]*)(?:\((.*)\))?/.exec(gloss)!;
      const lists = await Promise.all(
        words.split(/[,;]/, 2).map((word) => store.sensesOf(word.trim().replace(/^to /, ''))),
      );
      const [first = [], second = []] = lists.map((senses) => senses.filter((sense) => !pos || sense.pos === pos));
      const total = first.reduce((sum, { count }) => sum + count + 1, 0);
      const meant =
        first.find((sense) => definition && sense.gloss.includes(definition)) ??
        first.find(({ line }) => second.some((sense) => sense.line === line)) ??
        first.find(({ count }) => count + 1 >= DOMINANT_SHARE * total);
      return (
        meant && { translation: await store.translation(meant.line, language), picture: meant.picture || undefined }
      );
    },

    async phrasesFrom(word) {
      return (await store.headword(word))?.phrases?.map((rest) => word + rest) ?? [];
    },
  };
}
