/** Turns counts into figures by the user's model as it is now. */
import { coverageOf, inLearningOrder, wordsToTarget } from '../../analysis/coverage';
import { densityOf } from '../../analysis/density';
import type { Measurement } from '../../analysis/measure';
import type { TextProfile } from '../../analysis/profile';
import type { Learner } from '../../learner/learner';
import type { ListedText, RankedText, TabReading } from '../../platform/messages/texts';
import { loadLanguageSettings } from '../../store/settings';
import { library, studies } from '../studies';

const TOP_WORDS = 5;

export interface Goal {
  learner: Learner;
  target: number;
}

/** Nothing for a language that the user is not learning. */
export async function goalIn(language: string): Promise<Goal | undefined> {
  const study = await studies(language);
  return study && { learner: study.learner, target: (await loadLanguageSettings(library.descriptor(language))).target };
}

export async function readingOf(measurement: Measurement): Promise<TabReading> {
  if ('problem' in measurement) return { problem: measurement.problem };
  const { profile, skippedTokens } = measurement;
  const { language } = profile;
  const goal = await goalIn(language);
  if (!goal) return { problem: { kind: 'other-language', language } };
  const { learner, target } = goal;
  const density = densityOf(profile, learner);
  density.newWords = inLearningOrder(density.newWords, (lemma) => learner.lexicon.rank(lemma));
  const coverage = coverageOf(profile, learner);
  return { ...density, language, target, skippedTokens, coverage, wordsToTarget: wordsToTarget(density, target) };
}

export function rowOf(text: ListedText, profile: TextProfile, { learner, target }: Goal): RankedText {
  const { newWords, ...density } = densityOf(profile, learner);
  const topWords = newWords.slice(0, TOP_WORDS).map(({ lemma }) => lemma);
  return { ...text, ...density, language: profile.language, target, topWords };
}
