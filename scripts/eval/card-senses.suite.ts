/**
 * How often the card's first sense is the one that SemCor gives; docs/card.md has the method. SemCor is looked for in
 * the folder that SEMCOR names, and then in DATA/semcor. FIT=1 fits the weights on the tuning part instead.
 */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { WordInContext } from '../../lib/language/contract';
import {
  type Candidate,
  type Features,
  featuresOf,
  rankSenses,
  scoreOf,
  WEIGHTS,
} from '../../lib/language/en/meanings/ranking';
import { MeaningStore } from '../../lib/language/en/meanings/store';
import { hash } from '../../lib/language/table';
import { openLibrary } from '../packs/library';
import { learnClues } from '../packs/meanings/clues';
import { type Part, readSemCor } from '../packs/meanings/semcor';
import { readSynsets } from '../packs/meanings/synsets';
import { readPacks } from '../packs/traits/open';
import type { EvalOptions } from './run';
import { seeded, shuffled } from './statistics';

interface Case {
  word: WordInContext;
  isRight(candidate: Candidate): boolean;
  rightPos: Candidate['pos'];
  rank: number;
  shipped: Candidate[];
  /** With counts and clues from the other parts alone, and without WordNet's order, which comes from all of SemCor. */
  apart: Candidate[];
}

/** Beyond the default level, where the marked words are. */
const RARE_FROM = 5000;

async function readCases(folder: string, part: Part, others: Part[]): Promise<Case[]> {
  const wordNet = readSynsets();
  const language = await (await openLibrary()).language('en');
  const store = new MeaningStore((file) => readPacks(`en/${file}`));
  const seen = readSemCor(folder, wordNet, ...others);
  const counts = new Map<string, number>();
  for (const { sense } of seen)
    counts.set(sense.word + sense.synset.gloss, (counts.get(sense.word + sense.synset.gloss) ?? 0) + 1);
  const clues = new Map([...learnClues(seen)].map(([{ word, synset }, found]) => [word + synset.gloss, found]));

  const cases: Case[] = [];
  for (const { sense, sentence, start, end } of readSemCor(folder, wordNet, part)) {
    const found = language.analyze(sentence).find((one) => one.start === start && one.end === end);
    // Function words get our own gloss, which is none of WordNet's senses.
    if (!found || found.name || found.pos === 'other' || sense.word === 'be') continue;
    const word = { ...found, sentence };
    const all = await store.candidatesFor(word);
    const shipped = all.filter(({ headword, gloss }) =>
      wordNet.senses.get(headword)?.some(({ synset }) => synset.gloss === gloss),
    );
    if (shipped.length < 2 || shipped.length < all.length) continue;
    const apart = shipped
      .map((one) => ({
        ...one,
        place: 0,
        count: counts.get(one.headword + one.gloss) ?? 0,
        clues: clues.get(one.headword + one.gloss) ?? [],
      }))
      .sort((a, b) => hash(a.gloss) - hash(b.gloss));
    const isRight = ({ gloss }: Candidate): boolean => gloss === sense.synset.gloss;
    cases.push({ word, isRight, rightPos: sense.synset.pos, rank: language.lexicon.rank(found.lemma), shipped, apart });
  }
  return cases;
}

/** Softmax regression by gradient ascent, with a step for each weight. Rare words count more, as they get the cards. */
function fit(cases: Case[]): Features {
  const weights = { ...WEIGHTS };
  const names = (Object.keys(weights) as (keyof Features)[]).filter((name) => name !== 'place');
  const examples = shuffled(cases, seeded(1)).flatMap(({ apart, word, isRight, rank }) => {
    const right = apart.findIndex(isRight);
    return right < 0 ? [] : { rows: featuresOf(apart, word), right, worth: rank > RARE_FROM / 2 ? 3 : 1 };
  });
  const squares = new Map(names.map((name) => [name, 1]));
  for (let pass = 0; pass < 4; pass++) {
    for (const { rows, right, worth } of examples) {
      const odds = rows.map((row) => Math.exp(scoreOf(row, weights)));
      const total = odds.reduce((sum, value) => sum + value);
      for (const name of names) {
        const slope =
          worth * (rows[right]![name] - rows.reduce((sum, row, at) => sum + row[name] * odds[at]!, 0) / total);
        squares.set(name, squares.get(name)! + slope ** 2);
        weights[name] += (0.2 * slope) / Math.sqrt(squares.get(name)!);
      }
    }
  }
  return weights;
}

function mostFrequent(candidates: Candidate[], { pos, lemma }: WordInContext): Candidate | undefined {
  const fit = (one: Candidate): number => Number(one.pos === pos) * 2 + Number(one.headword === lemma);
  return candidates.toSorted((a, b) => fit(b) - fit(a) || b.count - a.count)[0];
}

function report(label: string, cases: Case[]): void {
  const compare = (candidatesOf: (one: Case) => Candidate[]): string => {
    const [ours, plain] = [(list: Candidate[], word: WordInContext) => rankSenses(list, word)[0], mostFrequent].map(
      (choose) => {
        const right = cases.filter((one) =>
          [choose(candidatesOf(one), one.word)].some((first) => first && one.isRight(first)),
        );
        return ((100 * right.length) / cases.length).toFixed(1);
      },
    );
    return `first sense ${ours}%, most frequent sense ${plain}%`;
  };
  console.log(`${label} (${cases.length} uses of words with several senses)`);
  console.log(`  counts kept apart: ${compare(({ apart }) => apart)}`);
  console.log(
    `  the same, given the right part of speech: ${compare(({ apart, rightPos }) => apart.filter(({ pos }) => pos === rightPos))}`,
  );
  console.log(`  with WordNet's counts and order, which have seen this text: ${compare(({ shipped }) => shipped)}`);
}

export async function run({ data }: EvalOptions): Promise<void> {
  const folder = process.env.SEMCOR ?? join(data, 'semcor');
  if (!existsSync(folder)) return console.log('Skipped. Set SEMCOR to corpora/semcor in conda-forge’s nltk_data.');
  const cases = process.env.FIT
    ? await readCases(folder, 'tuning', ['training'])
    : await readCases(folder, 'test', ['training', 'tuning']);
  if (process.env.FIT) console.log(Object.assign(WEIGHTS, fit(cases)));
  report('All words', cases);
  report(
    `Words ranked past ${RARE_FROM}`,
    cases.filter(({ rank }) => rank > RARE_FROM),
  );
}
