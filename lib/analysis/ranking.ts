interface Rankable {
  nwd: number;
  target: number;
}

export interface Ranking<Text> {
  within: Text[];
  harder: Text[];
  /** How many there are of each, beyond the limit too. */
  withinCount: number;
  harderCount: number;
}

const distanceOf = ({ nwd, target }: Rankable): number => Math.abs(nwd - target);

/** The texts nearest their target, found without sorting the rest. Equals keep their order. */
class Nearest<Text extends Rankable> {
  count = 0;
  private kept: Text[] = [];
  private furthest = Infinity;

  constructor(private readonly limit: number) {}

  add(text: Text): void {
    this.count++;
    if (distanceOf(text) >= this.furthest || this.kept.push(text) < 2 * this.limit) return;
    this.kept = this.sorted();
    this.furthest = distanceOf(this.kept.at(-1)!);
  }

  sorted(): Text[] {
    return this.kept.sort((a, b) => distanceOf(a) - distanceOf(b)).slice(0, this.limit);
  }
}

/**
 * Lee and Yeung's rule: the density closest to the target without exceeding it comes first. Harder texts follow,
 * the nearest first. Each text carries the target of its own language. `limit`, at least 1, applies to each part.
 */
export function rankTexts<Text extends Rankable>(texts: Text[], limit = Infinity): Ranking<Text> {
  const [within, harder] = [new Nearest<Text>(limit), new Nearest<Text>(limit)];
  for (const text of texts) (text.nwd <= text.target ? within : harder).add(text);
  return { within: within.sorted(), harder: harder.sorted(), withinCount: within.count, harderCount: harder.count };
}
