/** Bayesian logistic regression on one user's evidence, by Newton's method. */
import { type Evidence, type EvidenceKind, likelihoodRatio, stillHolds, weigh } from './evidence';
import { PRIOR_SPREADS } from './features';

/** All that is kept of the evidence between fits: small, so that a cold worker is ready at once. */
export interface Fit {
  weights: number[];
  /** The log-odds of being known below which a word is marked. */
  cutoff: number;
  /** The words whose own evidence overturns the prediction, and the log-odds that it adds. */
  exceptions: Map<string, { shift: number; kind: EvidenceKind }>;
}

/** How far each kind of evidence lets the cutoff rise. Every needless mark costs someone who corrects them a click. */
const SENSITIVITY: Record<EvidenceKind, number> = {
  answer: 1,
  placement: 0.3,
  correction: 0.25,
  'left-alone': 0.25,
  list: 0,
};
/** The weight of evidence at which the cutoff has risen half way. */
const HALF_RISEN = 15;
/** The cutoff rises by this much of the share of typical words known beyond the first third. */
const RISE = { from: 0.34, slope: 0.8 };
const HIGHEST_CUTOFF = 0.85;
const MOST_STEPS = 30;
const SMALLEST_STEP = 0.01;
const LARGEST_STEP = 1;
const ROWS_BETWEEN_PAUSES = 500;
/** As if the user had corrected 2 wrong marks and let 10 pass. Nobody is taken to correct them all. */
const DILIGENCE = { corrected: 2, missed: 10, most: 0.9 };

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** Gauss-Jordan elimination on an augmented matrix, which is positive definite and so needs no pivoting. */
export function solve(rows: Float64Array[]): number[] {
  rows.forEach((pivot, i) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[i]! / pivot[i]!;
      for (let j = i; j < row.length; j++) row[j]! -= factor * pivot[j]!;
    }
  });
  return rows.map((row, i) => row.at(-1)! / row[i]!);
}

/**
 * For someone who knows most words, hardly any word is more likely unknown than known, yet the marks should still
 * point at the doubtful ones. So the cutoff rises from one half with the share of typical words that they know.
 */
function cutoffFor(probabilities: number[], evidence: Evidence[], importance: number[]): number {
  const known = probabilities.reduce((sum, probability) => sum + probability, 0) / probabilities.length;
  const sensitivity =
    dot(
      importance,
      evidence.map(({ kind }) => SENSITIVITY[kind]),
    ) / importance.reduce((sum, weight) => sum + weight, HALF_RISEN);
  const cutoff = Math.min(HIGHEST_CUTOFF, 0.5 + sensitivity * RISE.slope * Math.max(0, known - RISE.from));
  return Math.log(cutoff / (1 - cutoff));
}

/**
 * Yields every few hundred rows, so that the caller can let other work in. Corrections alone are a biased sample;
 * the words left alone complete it, once the share of wrong marks that the user corrects is estimated with the weights.
 */
export function* fitWeights(
  evidence: Evidence[],
  featuresOf: (lemma: string) => number[],
  prior: number[],
  typicalWords: string[],
): Generator<void, Fit> {
  const size = prior.length;
  const features: number[][] = [];
  for (const { lemma } of evidence) if (features.push(featuresOf(lemma)) % ROWS_BETWEEN_PAUSES === 0) yield;
  const importance = weigh(evidence);
  let weights = prior;
  let diligence = 0.5;

  for (let round = 0, moved = Infinity; round < MOST_STEPS && moved > SMALLEST_STEP; round++) {
    const system = prior.map((mean, i) => {
      const row = new Float64Array(size + 1);
      row[i] = PRIOR_SPREADS[i]! ** -2;
      row[size] = row[i] * (mean - weights[i]!);
      return row;
    });
    let { corrected, missed } = DILIGENCE;
    for (let n = 0; n < evidence.length; n++) {
      const [piece, x, weight] = [evidence[n]!, features[n]!, importance[n]!];
      const before = sigmoid(dot(weights, x));
      const ratio = likelihoodRatio(piece, diligence);
      const after = (before * ratio) / (before * ratio + 1 - before);
      if (piece.kind === 'correction') corrected += weight;
      if (piece.kind === 'left-alone') missed += weight * (piece.known ? 1 - after : after);
      const spread = before * (1 - before);
      // The true curvature can be negative, which would send the step the wrong way.
      const curvature = weight * Math.max(spread - after * (1 - after), spread / 3);
      for (let i = 0; i < size; i++) {
        if (x[i] === 0) continue;
        const row = system[i]!;
        for (let j = 0; j < size; j++) row[j]! += curvature * x[i]! * x[j]!;
        row[size]! += weight * (after - before) * x[i]!;
      }
      if (n % ROWS_BETWEEN_PAUSES === 0) yield;
    }
    const step = solve(system);
    const estimate = Math.min(DILIGENCE.most, corrected / (corrected + missed));
    const longest = Math.max(...step.map(Math.abs));
    weights = weights.map((weight, i) => weight + step[i]! * Math.min(1, LARGEST_STEP / longest));
    moved = Math.max(longest, Math.abs(estimate - diligence));
    diligence = estimate;
  }

  const cutoff = cutoffFor(
    typicalWords.map((lemma) => sigmoid(dot(weights, featuresOf(lemma)))),
    evidence,
    importance,
  );
  const exceptions: Fit['exceptions'] = new Map();
  const newest = evidence.reduce((latest, { at }) => Math.max(latest, at), 0);
  evidence.forEach((piece, n) => {
    if (piece.kind !== 'left-alone' && piece.kind !== 'placement') return;
    const predicted = dot(weights, features[n]!) - cutoff;
    const shift = Math.log(likelihoodRatio(piece, diligence)) * stillHolds(piece, newest);
    if (predicted * (predicted + shift) < 0) exceptions.set(piece.lemma, { shift, kind: piece.kind });
  });
  return { weights, cutoff, exceptions };
}

/** Runs a sliced job without a pause, where nothing else is waiting. */
export function finish<Result>(job: Generator<void, Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
