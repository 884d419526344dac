/**
 * Lee and Yeung's rule: the density closest to the target without exceeding it comes first. Harder texts follow,
 * the nearest first. Each text carries the target of its own language.
 */
export function rankTexts<Text extends { nwd: number; target: number }>(
  texts: Text[],
): { within: Text[]; harder: Text[] } {
  const nearestFirst = texts.toSorted((a, b) => Math.abs(a.nwd - a.target) - Math.abs(b.nwd - b.target));
  return {
    within: nearestFirst.filter((text) => text.nwd <= text.target),
    harder: nearestFirst.filter((text) => text.nwd > text.target),
  };
}
