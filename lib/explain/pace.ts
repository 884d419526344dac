/** Their product is the 30 s after which a browser stops an idle worker, so waiting for a new one gains nothing. */
const AT_ONCE = 20;
const EVERY_MS = 1500;

/**
 * Lets different words through at the pace at which a person opens cards. Someone who goes faster is not refused: the
 * word that they stop at goes next, and only those that they have already left are dropped.
 */
export class Pace {
  private readonly admitted = new Set<string>();
  /** When the whole allowance will be back. */
  private restedAt = 0;
  private waiting: string | undefined;

  /** False when a later word has taken this one's turn. */
  async admit(word: string): Promise<boolean> {
    while (!this.admitted.has(word)) {
      const now = performance.now();
      const wait = this.restedAt - now - (AT_ONCE - 1) * EVERY_MS;
      if (wait > 0) {
        this.waiting = word;
        await new Promise((resume) => setTimeout(resume, Math.ceil(wait)));
        if (this.waiting !== word) return false;
      } else {
        this.restedAt = Math.max(this.restedAt, now) + EVERY_MS;
        this.admitted.add(word);
      }
    }
    return true;
  }
}
