/** What the model learns from, and how much each piece counts. */

export type EvidenceKind =
  /** A reply about a word that the user did not pick, as in a check of the model. */
  | 'answer'
  /** The same in the placement test, where a reply sets no status. */
  | 'placement'
  /** A click that put a wrong mark right. */
  | 'correction'
  /** The word was read and not corrected. `known` is what was shown: true where it had no mark. */
  | 'left-alone'
  /** One of many words set at once, as by an import. */
  | 'list';

export interface Evidence {
  lemma: string;
  known: boolean;
  kind: EvidenceKind;
  /** In milliseconds since 1970. */
  at: number;
  /** For a placement: how often this user claims a word that does not exist. */
  guessRate?: number;
}

const HALF_LIFE_MS = 120 * 86_400_000;
/** A word that the user did not know may have been learned since, and nothing tells us until they meet it again. */
const UNKNOWN_HALF_LIFE_MS = 30 * 86_400_000;
/** How often a click or an answer is a slip. It keeps one absurd click from moving the model at all. */
const SLIP = 0.04;

/** The words of a text are no random sample, so they count for less than answers, whether clicked or not. */
const WEIGHTS: Record<EvidenceKind, number> = {
  answer: 1,
  placement: 1,
  correction: 0.25,
  'left-alone': 0.25,
  list: 0.1,
};

/**
 * A list holds words of one kind only, so nothing in it pulls the other way. However long it is, it counts as this many
 * answers, which can move the level by about one step.
 */
const MOST_IN_TOTAL: Partial<Record<EvidenceKind, number>> = { list: 0.3 };

/** The first clicks count in part, since with so few to go by a stray one cannot be told from the rest. */
const FIRST_CLICKS = 6;

/** Age counts from the newest piece, so that the model does not forget a user who takes a break. */
export function weigh(evidence: Evidence[]): number[] {
  const counts = new Map<EvidenceKind, number>();
  let newest = -Infinity;
  for (const { kind, at } of evidence) {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    if (!MOST_IN_TOTAL[kind]) newest = Math.max(newest, at);
  }
  const trust = Math.min(1, Math.max(1, counts.get('correction') ?? 0) / FIRST_CLICKS);
  return evidence.map(({ kind, at }) => {
    const most = MOST_IN_TOTAL[kind];
    if (most) return Math.min(WEIGHTS[kind], most / counts.get(kind)!);
    return (
      WEIGHTS[kind] * (kind === 'correction' || kind === 'left-alone' ? trust : 1) * 2 ** ((at - newest) / HALF_LIFE_MS)
    );
  });
}

/** The part of its force that a piece of evidence keeps for its own word, at the time `now`. */
export function stillHolds({ known, at }: Evidence, now: number): number {
  return known ? 1 : 2 ** ((at - now) / UNKNOWN_HALF_LIFE_MS);
}

/**
 * How many times likelier this evidence is if the word is known than if it is not. `diligence` is the share of wrong
 * marks that the user corrects: from someone who never clicks, a word left alone says nothing.
 */
export function likelihoodRatio({ kind, known, guessRate = 0 }: Evidence, diligence: number): number {
  if (kind === 'left-alone') return known ? 1 / (1 - diligence) : 1 - diligence;
  const falseYes = Math.min(1 - SLIP, Math.max(SLIP, guessRate));
  return known ? (1 - SLIP) / falseYes : SLIP / (1 - falseYes);
}
