/**
 * Which of the pool's terms are unknown. A learner remembers its predictions, but a new model or a new worker must make
 * them all again, which takes half a second for 50,000 terms. The last verdicts stand in for that long.
 */
import { browser } from 'wxt/browser';
import { flagUnknown } from '../../analysis/density';
import type { Learner } from '../../learner/learner';
import { lemmaOfTerm } from '../../learner/term';
import { inSlices } from '../slices';

/** About 30 ms of predictions: too short to be worth a stand-in. */
const FEW_TERMS = 3000;
const TERMS_BETWEEN_PAUSES = 200;

const predicted = new WeakSet<Learner['fit']>();
const keyOf = (language: string): string => `verdicts:${language}`;

/** What the user has said always counts, and so does a term that is new to the pool. */
function standIn(last: string, terms: string[], learner: Learner): Uint8Array {
  const unknown = new Uint8Array(terms.length);
  terms.forEach((term, place) => {
    const isExact = place >= last.length || learner.statuses.has(lemmaOfTerm(term));
    unknown[place] = isExact ? Number(learner.mark(term) !== 'none') : last.charCodeAt(place);
  });
  return unknown;
}

function* predicting(terms: string[], learner: Learner): Generator<void, string> {
  let verdicts = '';
  for (let start = 0; start < terms.length; start += TERMS_BETWEEN_PAUSES) {
    verdicts += String.fromCharCode(...flagUnknown(terms.slice(start, start + TERMS_BETWEEN_PAUSES), learner));
    yield;
  }
  return verdicts;
}

async function predictAll(language: string, terms: string[], learner: Learner): Promise<void> {
  const { fit } = learner;
  const verdicts = await inSlices(predicting(terms, learner));
  predicted.add(fit);
  void browser.storage.session.set({ [keyOf(language)]: verdicts });
}

export interface Verdicts {
  /** Call it just before summing, as texts may have been saved meanwhile. */
  flags(): Uint8Array;
  provisional: boolean;
}

/** `hurried` accepts provisional verdicts. */
export async function verdictsOn(
  language: string,
  terms: string[],
  learner: Learner,
  hurried: boolean,
): Promise<Verdicts> {
  if (!predicted.has(learner.fit)) {
    const key = keyOf(language);
    const last = hurried && terms.length > FEW_TERMS && (await browser.storage.session.get(key))[key];
    if (typeof last === 'string') return { flags: () => standIn(last, terms, learner), provisional: true };
    await predictAll(language, terms, learner);
  }
  return { flags: () => flagUnknown(terms, learner), provisional: false };
}
