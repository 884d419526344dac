/** Counts the words of a text that the user wrote. */
import { identifyPassages } from '../language/identify/identify';
import { finish } from '../learner/fit';
import type { WordCount } from '../learner/writing/counts';
import { analyzeIn } from './analyze';
import type { MainText } from './measure';
import type { Problem } from './problem';
import type { Studies, Study } from './study';

export interface OwnWords {
  language: string;
  runningWords: number;
  /** Without names, and in alphabetical order, so that nothing is left of the sentences. */
  words: WordCount[];
}

/** A text without paragraphs is cut between words, so that the count can pause. */
const PIECE = /[^]{1,5000}\S{0,100}/g;

function* counting(passages: string[], study: Study): Generator<void, Omit<OwnWords, 'language'>> {
  const counts = new Map<string, WordCount>();
  let runningWords = 0;
  for (const passage of passages) {
    for (const { lemma, pos, name } of analyzeIn(study, passage)) {
      runningWords++;
      if (name) continue;
      const key = `${lemma}\t${pos}`;
      if (!counts.has(key)) counts.set(key, [lemma, pos, 0]);
      counts.get(key)![2]++;
    }
    yield;
  }
  return { runningWords, words: [...counts.keys()].sort().map((key) => counts.get(key)!) };
}

/**
 * Only the passages in the text's main language count: a quotation in another shows nothing about its author. `run`
 * decides how the long part shares its thread.
 */
export async function countOwnWords(
  text: MainText,
  studies: Studies,
  run: <Result>(job: Generator<void, Result>) => Result | Promise<Result> = finish,
): Promise<OwnWords | { problem: Problem }> {
  const passages = text.passages.flatMap((passage) => passage.match(PIECE) ?? []);
  if (passages.length === 0) return { problem: { kind: 'no-text' } };
  const { dominant, languages } = identifyPassages(passages, text.declaredLanguage);
  const study = dominant && (await studies(dominant));
  if (!study) return { problem: { kind: 'other-language', language: dominant } };
  const own = passages.filter((_, index) => languages[index] === dominant);
  const counted = await run(counting(own, study));
  return counted.runningWords > 0 ? { language: dominant, ...counted } : { problem: { kind: 'no-text' } };
}
