/** Segmentation, names, definitions and levels. Even-numbered sentences and texts are for tuning; this reads the odd. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Converter } from 'opencc-js';
import { type Dictionary, type Language, type Occurrence, outOfContext } from '../../lib/language/contract';
import { openLibrary } from '../packs/library';
import { readTreebank } from './conllu';
import type { EvalOptions } from './run';

const COLLECTIONS = ['learner-exams-c3', 'essays', 'news-cctv', 'wiki-cmrc', 'wiki-drcd-traditional'];
const TEXTS_PER_COLLECTION = 400;
const SAME_DENSITY = 0.2;

const heldOut = <Item>(items: Item[]): Item[] => items.filter((_, index) => index % 2 === 1);
const percent = (outcomes: boolean[]): string =>
  `${((100 * outcomes.filter(Boolean).length) / outcomes.length).toFixed(1)}% of ${outcomes.length}`;

function isMarked({ lexicon }: Language, { lemma, name }: Occurrence, vocabularySize: number): boolean {
  const known = (word: string): boolean => lexicon.rank(word) <= vocabularySize;
  const parts = lexicon.parts(lemma);
  return !name && !known(lemma) && !(parts.length > 0 && parts.every(known));
}

function density(language: Language, text: string, vocabularySize: number): number {
  const words = language.analyze(text);
  return (100 * words.filter((word) => isMarked(language, word, vocabularySize)).length) / words.length;
}

/** For each word that is not a name, whether it has senses of its own and not just those of its characters. */
async function defined(language: Language, dictionary: Dictionary, texts: string[]): Promise<boolean[]> {
  const words = texts.flatMap((text) => language.analyze(text)).filter((word) => !word.name);
  const hasSenses = new Map<string, boolean>();
  for (const { lemma, pos } of words) {
    if (hasSenses.has(lemma)) continue;
    const entry = await dictionary.lookUp(outOfContext(lemma, pos));
    hasSenses.set(lemma, Boolean(entry?.senses.length));
  }
  return words.map((word) => hasSenses.get(word.lemma)!);
}

function readCollection(data: string, name: string): string[] {
  const lines = gunzipSync(readFileSync(join(data, 'chinese-pool', `${name}.jsonl.gz`))).toString();
  const texts = heldOut(lines.trim().split('\n'));
  const step = Math.ceil(texts.length / TEXTS_PER_COLLECTION);
  return texts.filter((_, index) => index % step === 0).map((line) => JSON.parse(line).text);
}

export async function run({ data }: EvalOptions): Promise<void> {
  const library = await openLibrary();
  const [language, dictionary] = [await library.language('zh'), await library.dictionary('zh')];
  const { levels, defaultLevel } = library.descriptor('zh');
  const { vocabularySize } = levels.find(({ id }) => id === defaultLevel)!;
  const lists = levels.map(({ id }) => readFileSync(join(data, 'hsk', `${id}.txt`), 'utf8'));
  const hsk = new Set(lists.join('\n').match(/^\p{Script=Han}{2,}$/gmu));

  const sentences = heldOut(readTreebank(join(data, 'treebanks/zh_gsdsimp-ud-dev.conllu')));
  const gold = sentences.flatMap(({ text, words }) => {
    const found = language.analyze(text);
    return words
      .filter(({ form }) => /^\p{Script=Han}+$/u.test(form))
      .map((word) => ({ ...word, ours: found.filter(({ start, end }) => start < word.end && end > word.start) }));
  });
  const listed = gold.filter(({ form }) => hsk.has(form));
  const texts = sentences.map(({ text }) => text);
  console.table({
    'HSK words alone: whole': percent([...hsk].map((word) => language.analyze(word).length === 1)),
    'HSK words in the treebank: not cut': percent(listed.map(({ ours }) => ours.length === 1)),
    'and not within a longer word': percent(listed.map(({ ours, form }) => ours[0]?.form === form)),
    'words with senses': percent(await defined(language, dictionary, texts)),
    'proper nouns marked': percent(
      gold
        .filter(({ tag }) => tag === 'PROPN')
        .map(({ ours }) => ours.some((word) => isMarked(language, word, vocabularySize))),
    ),
    'nouns, verbs and adverbs within a name': percent(
      gold.filter(({ tag }) => ['NOUN', 'VERB', 'ADV'].includes(tag)).map(({ ours }) => ours.some(({ name }) => name)),
    ),
  });

  const scripts: Record<string, object> = {};
  const densities: Record<string, object> = {};
  for (const name of COLLECTIONS) {
    const collection = readCollection(data, name);
    const convert = Converter(name.endsWith('traditional') ? { from: 'tw', to: 'cn' } : { from: 'cn', to: 'tw' });
    const gaps = collection.map((text) =>
      Math.abs(density(language, text, vocabularySize) - density(language, convert(text), vocabularySize)),
    );
    scripts[name] = {
      'words with senses': percent(await defined(language, dictionary, collection)),
      'same NWD in both scripts': percent(gaps.map((gap) => gap <= SAME_DENSITY)),
      'mean gap': (gaps.reduce((sum, gap) => sum + gap) / gaps.length).toFixed(3),
    };
    const whole = collection.join('。');
    densities[name] = Object.fromEntries(
      levels.map((level) => [level.id, density(language, whole, level.vocabularySize).toFixed(1)]),
    );
  }
  console.table(scripts);
  console.table(densities);
}
