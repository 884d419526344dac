import { type Entry, outOfContext } from '../language/contract';
import { atLevel, Learner } from '../learner/learner';
import { likelySizes, nextQuestions, placedLevel, type Question } from '../learner/placement';
import { nearestLevel, surveying } from '../learner/vocabulary';
import type { PlacementResult } from '../platform/messages/model';
import type { BodyOf } from '../platform/messages/table';
import { savePlacement, saveSize, setEvidenceAside } from '../store/models';
import { saveLanguageSettings } from '../store/settings';
import { learnNow } from './learning';
import { inSlices } from './slices';
import { forgetStudy, library, requireStudy } from './studies';

const OFFENSIVE = /obscen|offensive|vulgar|slur|derogat|disparag|slang|sexual|genital|excre/i;

/** The entry of a word that is fit to be put to the user. Nothing for an offensive or undefined one. */
export async function entryToAsk(code: string, lemma: string, nativeLanguage?: string): Promise<Entry | undefined> {
  const entry = await (await library.dictionary(code)).lookUp(outOfContext(lemma), nativeLanguage);
  return entry?.senses[0] && !entry.senses.some(({ gloss }) => OFFENSIVE.test(gloss)) ? entry : undefined;
}

/** The test starts from the default level, so that its result owes nothing to an earlier one or to a picked level. */
async function blankLearner(code: string): Promise<Learner> {
  const { learner } = await requireStudy(code);
  const { levels, defaultLevel } = library.descriptor(code);
  const { vocabularySize, level } = atLevel(levels, defaultLevel);
  return new Learner(learner.lexicon, vocabularySize, new Map(), { level, traits: learner.traits });
}

export async function nextQuestion({ language: code, answers }: BodyOf<'placement.next'>): Promise<Question> {
  const { language, learner } = await requireStudy(code);
  const questions = nextQuestions(language, await blankLearner(code), answers, Math.random);
  for (const question of questions) {
    if (question.invented || (!learner.statuses.has(question.word) && (await entryToAsk(code, question.word))))
      return question;
  }
  return questions[0]!;
}

export async function finishPlacement({
  language: code,
  answers,
}: BodyOf<'placement.finish'>): Promise<PlacementResult> {
  const level = placedLevel(await blankLearner(code), library.descriptor(code).levels, answers);
  await setEvidenceAside(code);
  await saveLanguageSettings(code, { level: level.id });
  await savePlacement(code, answers);
  forgetStudy(code);
  await learnNow(code);
  const { learner } = await requireStudy(code);
  const { size, core } = await inSlices(surveying(learner));
  await saveSize(code, Math.round(size));
  const claimed = answers.filter(({ invented, known }) => invented && known).length;
  return {
    size,
    range: likelySizes(learner, answers),
    level: nearestLevel(library.descriptor(code).levels, core),
    claimed,
  };
}
