const STEPS = 30;
/** The hardest few would squeeze all the others into a corner. */
const SHOWN_SHARE = 0.98;

/**
 * A histogram of densities. Step n holds those above n steps and up to n + 1, the first also 0 and the last all beyond.
 * The target falls on the edge of a step, so no step holds both texts within it and harder ones.
 */
export function spreadOf(texts: { nwd: number }[], target: number): { step: number; counts: number[] } {
  const every = Math.ceil(texts.length / 1000);
  const sample = Float64Array.from(
    texts.filter((_, at) => at % every === 0),
    ({ nwd }) => nwd,
  ).sort();
  const needed = Math.min(1, Math.max(0.02, 1.5 * target, sample[Math.floor(SHOWN_SHARE * sample.length)] ?? 0));
  // A target of 0 has no step of its own.
  const stepsWithin = target > 0 ? Math.max(1, Math.floor((target / needed) * STEPS)) : 0;
  const step = stepsWithin > 0 ? target / stepsWithin : needed / STEPS;
  const counts = new Array<number>(STEPS).fill(0);
  for (const { nwd } of texts) {
    const place = stepsWithin + Math.ceil((nwd - target) / step) - 1;
    counts[Math.max(0, Math.min(STEPS - 1, place))]!++;
  }
  return { step, counts };
}
