import type { Occurrence } from '../language/contract';
import { identifyPassages } from '../language/identify/identify';
import { correct } from './corrections';
import { mend } from './mend';
import type { Studies, Study } from './study';

export interface AnalysedPassage {
  study: Study;
  occurrences: Occurrence[];
}

export interface Analysis {
  /** The language of most of the text, whether or not it is being learned. */
  dominant: string | undefined;
  /** One for each passage given; nothing for one that is not in a language being learned. */
  passages: (AnalysedPassage | undefined)[];
}

export function analyzeIn({ language, corrections }: Study, passage: string): Occurrence[] {
  const text = mend(passage, language.lexicon);
  return correct(text, language.analyze(text), corrections, language);
}

/** Finds the words of each passage in the language that it is written in. What the learner knows plays no part. */
export async function analyze(texts: string[], expected: string | undefined, studies: Studies): Promise<Analysis> {
  const { dominant, languages } = identifyPassages(texts, expected);
  const passages: Analysis['passages'] = [];
  for (const [index, code] of languages.entries()) {
    const study = code === undefined ? undefined : await studies(code);
    passages.push(study && { study, occurrences: analyzeIn(study, texts[index]!) });
  }
  return { dominant, passages };
}
