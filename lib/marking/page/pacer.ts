import { afterLayout } from '../moments';

/** The least time between scans, by what asked for one. A scan that finds nothing new doubles it, up to `most`. */
const PAUSES = {
  movement: { least: 60, most: 60 },
  text: { least: 100, most: 400 },
  style: { least: 150, most: 3000 },
};
export type Reason = keyof typeof PAUSES;

/** A page in another language is only glanced at, in case it quotes one that is being learned. */
const IDLE_PAUSE_MS = 1500;

/** A page that never stops changing gives us at most about this share of its main thread. */
const DUTY = 0.03;

/** Decides when to scan: soon after a change, never twice at once, and seldom on a page that is always busy. */
export class Pacer {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly reasons = new Set<Reason>();
  private scanning = false;
  private endedAt = -Infinity;
  private cost = 0;
  private idleScans = 0;

  /** `scan` resolves to the milliseconds that it worked, and whether it found anything new. */
  constructor(
    private readonly scan: () => Promise<{ cost: number; changed: boolean }>,
    private readonly isIdle: () => boolean,
    private readonly signal: AbortSignal,
  ) {}

  request(reason: Reason): void {
    if (this.reasons.has(reason)) return;
    this.reasons.add(reason);
    if (!this.scanning) this.schedule();
  }

  /** What the user does may open or close something, which should not wait. */
  wake(): void {
    this.idleScans = 0;
    if (!this.scanning && this.reasons.size > 0) this.schedule();
  }

  private schedule(): void {
    const pauses = [...this.reasons].map((reason) => {
      const { least, most } = PAUSES[reason];
      const pause = Math.min(least * 2 ** this.idleScans, most);
      return reason === 'movement' ? pause : Math.max(pause, Math.min(this.cost / DUTY, most));
    });
    clearTimeout(this.timer);
    const wait = this.endedAt + Math.max(Math.min(...pauses), this.isIdle() ? IDLE_PAUSE_MS : 0) - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.run(), wait);
    else void this.run();
  }

  private async run(): Promise<void> {
    this.scanning = true;
    try {
      await afterLayout();
      if (this.signal.aborted) return;
      this.reasons.clear();
      const { cost, changed } = await this.scan();
      this.cost = cost;
      this.idleScans = changed ? 0 : this.idleScans + 1;
    } finally {
      this.scanning = false;
      this.endedAt = performance.now();
      if (this.reasons.size > 0 && !this.signal.aborted) this.schedule();
    }
  }
}
