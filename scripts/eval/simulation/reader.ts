/** One simulated reader, who searches, reads, corrects marks and learns, as in section 4 of Lee and Yeung. */
import { flagUnknown, nwdOf } from '../../../lib/analysis/density';
import { rankTexts } from '../../../lib/analysis/ranking';
import type { Learner } from '../../../lib/learner/learner';
import { Trainer } from '../../../lib/learner/trainer';
import type { Pool } from './pool';

const WORDS_BETWEEN_SEARCHES = 6;
const DAY_MS = 86_400_000;
/**
 * The extension refits at every page. Judging the whole pool that often would take an hour, so here each wait is this
 * much of the searches so far. It can only count against the predicting model.
 */
const REFIT_WAIT = 0.1;

export interface Approach {
  /** The model at the start. */
  learner: Learner;
  /** The share of wrong marks in a text that the reader corrects. */
  diligence: number;
  /** The graded approach's model of the next level, taken up once it fits the reader's vocabulary better. */
  nextLevel?: Learner;
}

export interface Course {
  known: Set<string>;
  /** The words still to learn, in the order in which they are learned. */
  toLearn: string[];
  target: number;
  random(): number;
}

export interface Search {
  actual: number;
  estimated: number;
}

/** The F-measure of the lower list falls as that of the higher rises, and they cross here. */
function fitsNextLevel(lower: number, higher: number, known: number): boolean {
  return known / (higher + known) > lower / (lower + known);
}

export function simulate(pool: Pool, approach: Approach, course: Course): Search[] {
  const { list, profiles, uses } = pool;
  const { toLearn, target, random } = course;
  const known = new Set(course.known);
  const reallyUnknown = flagUnknown(list.terms, { mark: (term) => (known.has(term) ? 'none' : 'new') });
  const trainer = new Trainer(approach.learner);
  let { learner } = approach;
  let unknown: Uint8Array = new Uint8Array(list.terms.length).fill(2);
  const texts = profiles.map((profile) => ({ profile, nwd: 0, target }));
  const unread = [...texts];

  /** Sums again only the texts that use a term whose verdict has changed. */
  function adopt(verdicts: Uint8Array): void {
    const touched = new Uint8Array(texts.length);
    for (let place = 0; place < verdicts.length; place++) {
      if (verdicts[place] !== unknown[place]) for (const text of uses.get(list.terms[place]!)!.texts) touched[text] = 1;
    }
    unknown = verdicts;
    texts.forEach((text, at) => touched[at] && (text.nwd = nwdOf(text.profile, unknown)));
  }

  function read(terms: string[]): void {
    const verdicts = unknown.slice();
    const wrong = terms.filter((term) => (learner.mark(term) === 'none') !== known.has(term));
    trainer.read(terms);
    for (const term of wrong.filter(() => random() < approach.diligence)) {
      trainer.click(term, known.has(term));
      verdicts[uses.get(term)!.place] = Number(learner.mark(term) !== 'none');
    }
    adopt(verdicts);
  }

  adopt(flagUnknown(list.terms, learner));
  const searches: Search[] = [];
  for (let learned = 0, refitAt = 1; learned < toLearn.length; learned += WORDS_BETWEEN_SEARCHES) {
    const start = course.known.size;
    if (
      approach.nextLevel &&
      learner !== approach.nextLevel &&
      fitsNextLevel(start, start + toLearn.length, known.size)
    ) {
      adopt(flagUnknown(list.terms, (learner = approach.nextLevel)));
    }
    if (learner.predicts && searches.length >= refitAt) {
      adopt(flagUnknown(list.terms, trainer.refit()));
      refitAt = searches.length * (1 + REFIT_WAIT);
    }
    const [text] = rankTexts(unread, 1).within;
    unread.splice(unread.indexOf(text!), 1);
    searches.push({ actual: nwdOf(text!.profile, reallyUnknown), estimated: text!.nwd });
    if (approach.diligence > 0) read(list.unpack(text!.profile).lemmas);

    trainer.now += DAY_MS;
    for (const word of toLearn.slice(learned, learned + WORDS_BETWEEN_SEARCHES)) {
      known.add(word);
      if (uses.has(word)) reallyUnknown[uses.get(word)!.place] = 0;
    }
  }
  return searches;
}
