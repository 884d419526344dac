/** Simple Good-Turing smoothing, after Gale and Sampson (1995). */

export interface Smoothed {
  /** The chance that the next word written is one that was never written before. */
  unseen: number;
  /** The chance that it is a particular word that was written `count` times. */
  probability(count: number): number;
}

/** Raw and fitted estimates that lie within this many standard deviations agree. */
const AGREEMENT = 1.96;

/** The slope of log Z against log r, where Z spreads the number of words seen r times over the gaps beside r. */
function slopeOf(classes: [count: number, words: number][]): number {
  const points = classes.map(([count, words], place) => {
    const below = classes[place - 1]?.[0] ?? 0;
    const above = classes[place + 1]?.[0] ?? 2 * count - below;
    return [Math.log(count), Math.log((2 * words) / (above - below))] as const;
  });
  const sum = (term: (x: number, y: number) => number): number => points.reduce((all, [x, y]) => all + term(x, y), 0);
  const meanX = sum((x) => x) / points.length;
  return sum((x, y) => (x - meanX) * y) / sum((x) => (x - meanX) ** 2);
}

export function smooth(counts: Iterable<number>): Smoothed {
  const wordsSeen = new Map<number, number>();
  let total = 0;
  for (const count of counts) {
    wordsSeen.set(count, (wordsSeen.get(count) ?? 0) + 1);
    total += count;
  }
  const classes = [...wordsSeen].sort((a, b) => a[0] - b[0]);
  // The method needs a slope below -1, which a few sentences may not give. At -1 counts stay as they are.
  const slope = Math.min(-1, slopeOf(classes) || -1);

  const adjusted = new Map<number, number>();
  let fittedFromHere = false;
  let adjustedTotal = 0;
  for (const [count, words] of classes) {
    const next = wordsSeen.get(count + 1) ?? 0;
    const raw = ((count + 1) * next) / words;
    const fitted = count * (1 + 1 / count) ** (slope + 1);
    const deviation = ((count + 1) / words) * Math.sqrt(next * (1 + next / words));
    fittedFromHere ||= next === 0 || Math.abs(raw - fitted) <= AGREEMENT * deviation;
    adjusted.set(count, fittedFromHere ? fitted : raw);
    adjustedTotal += words * adjusted.get(count)!;
  }
  const unseen = total === 0 ? 1 : (wordsSeen.get(1) ?? 0) / total;
  return { unseen, probability: (count) => ((1 - unseen) * adjusted.get(count)!) / adjustedTotal };
}
