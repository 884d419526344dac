/** Which of a word's senses fits its sentence: a log-linear model. docs/card.md says how it is fitted and measured. */
import { wordSet } from '../../alphabetic/grammar';
import type { PartOfSpeech, WordInContext } from '../../contract';
import { type Context, contextOf, stemsOf } from './context';
import type { Meaning } from './records';

export interface Candidate extends Meaning {
  /** The lemma or, for a sense that only the written form has (`distressing`, `arms`), that form. */
  headword: string;
  line: number;
  count: number;
  /** Its place among the headword's senses of the same part of speech, from 0. */
  place: number;
  clues: string[];
}

export const WEIGHTS = {
  count: 1.01,
  countOfPos: -0.12,
  seen: 0.38,
  place: -0.3,
  spread: 0.29,
  typical: 0.06,
  pos: 1.24,
  verbCalledFor: 3.37,
  verbRuledOut: -4.99,
  takesObject: 1.81,
  ownForm: 1.38,
  describing: 1.07,
  notInflected: -2.91,
  definition: 0.83,
  related: 0.67,
  pattern: 0.73,
  neighbour: 0.37,
  topic: 0.33,
};
export type Features = Record<keyof typeof WEIGHTS, number>;

/** In the part of speech given. With no sentence there is nothing else to go by. */
const TRUST = { headline: 0.3, alone: 10 };
const DEGREES = wordSet('very so too more most less least quite rather deeply extremely highly how as');
const ARTICLES = wordSet('a an the this that such some any its their his her our my your');
const BEFORE_VERBS = wordSet('i we they he she who will would can could should must may might');
const BEFORE_NOUNS = wordSet('a an the its their his our my your of in on at by for from with before after during');
const OBJECTS = wordSet('me him us them');
const LINKING = wordSet('is are was were be been seem seems seemed feel feels felt find found it');

/** `a distressing story` and `it was distressing.`, but not `is distressing them`. */
function describes({ before, after }: Context): boolean {
  const atEnd = !/^[a-z]/.test(after) || ['and', 'to', 'for', 'that'].includes(after);
  return DEGREES.has(before) || (ARTICLES.has(before) && after !== 'of') || (LINKING.has(before) && atEnd);
}

function canBe(pos: PartOfSpeech, form: string, headword: string): boolean {
  if (form === headword) return true;
  if (/(?:ed|ing)$/.test(form) && !/(?:ed|ing)$/.test(headword)) return pos === 'verb';
  return form !== `${headword}s` || pos === 'noun' || pos === 'verb';
}

const usesOf = (senses: Candidate[]): number => senses.reduce((sum, { count }) => sum + count, 0);

export function featuresOf(candidates: Candidate[], word: WordInContext): Features[] {
  const context = contextOf(word);
  const inSentence = (stems: string[]): string[] => [...new Set(stems)].filter((stem) => context.stems.has(stem));
  const trust = !context.before && !context.after ? TRUST.alone : context.headline ? TRUST.headline : 1;
  const own = stemsOf(word.lemma);
  const overlaps = candidates.map(({ gloss, examples, members }) =>
    context.stems.size === 0
      ? []
      : inSentence(stemsOf([gloss, ...examples, ...members].join(' '))).filter((stem) => !own.includes(stem)),
  );
  // An export looks up thousands of words that have no sentence, and should not pay for matching one.
  const followed = context.after && new RegExp(`\\b${word.lemma.replace(/[ey]$|\W/g, '')}\\w* (\\w+)`, 'g');
  return candidates.map((candidate, at) => {
    const { headword, pos, count, members, examples, clues } = candidate;
    const strength = (near: boolean): number =>
      clues
        .filter((clue) => /^[<>]/.test(clue) === near && context.clues.has(clue.slice(0, -1)))
        .reduce((sum, clue) => sum + Number(clue.at(-1)), 0);
    return {
      count: Math.log(1 + count),
      countOfPos: Math.log(1 + usesOf(candidates.filter((other) => other.pos === pos))),
      seen: Number(count > 0),
      place: Math.log(1 + candidate.place),
      // It matters most where tagged text has little to say.
      spread: Math.log(1 + candidate.spread) / Math.sqrt(1 + usesOf(candidates)),
      typical: Number(members[0]?.replace('*', '') === headword),
      pos: pos === word.pos ? trust : 0,
      verbCalledFor: Number(pos === 'verb' && BEFORE_VERBS.has(context.before)),
      verbRuledOut: Number(pos === 'verb' && context.form === headword && BEFORE_NOUNS.has(context.before)),
      takesObject: Number(pos === 'verb' && (ARTICLES.has(context.after) || OBJECTS.has(context.after))),
      ownForm: Number(headword !== word.lemma),
      describing: Number(headword !== word.lemma && pos === 'adjective' && describes(context)),
      notInflected: Number(!canBe(pos, context.form, headword)),
      definition: Math.sqrt(overlaps[at]!.length),
      related: Math.sqrt(inSentence(candidate.related).length),
      pattern: Number(
        !!followed && [...examples.join('|').matchAll(followed)].some(([, next]) => next === context.after),
      ),
      neighbour: strength(true),
      topic: Math.sqrt(strength(false)),
    };
  });
}

export function scoreOf(features: Features, weights: Features = WEIGHTS): number {
  return (Object.keys(weights) as (keyof Features)[]).reduce((sum, name) => sum + weights[name] * features[name], 0);
}

/** The likeliest first. A score is the log of the odds, up to a constant. */
export function rankSenses(candidates: Candidate[], word: WordInContext): (Candidate & { score: number })[] {
  return featuresOf(candidates, word)
    .map((features, at) => ({ ...candidates[at]!, score: scoreOf(features) }))
    .sort((a, b) => b.score - a.score);
}
