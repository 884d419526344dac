const SLICE_MS = 3;

const urgent = new Set<Promise<unknown>>();

/**
 * Long jobs stand still while this handler runs, or each of its steps to the disk and back would wait for a slice. It
 * must not itself wait for such a job.
 */
export function aheadOfSlices<Args extends unknown[], Reply>(
  handler: (...args: Args) => Promise<Reply>,
): (...args: Args) => Promise<Reply> {
  return (...args) => {
    const reply = handler(...args).finally(() => urgent.delete(reply));
    urgent.add(reply);
    return reply;
  };
}

/** Runs a long job a few milliseconds at a time, so that no click or page waits for it. */
export async function inSlices<Result>(job: Generator<void, Result>): Promise<Result> {
  for (;;) {
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = job.next();
      if (step.done) return step.value;
    }
    // A chain of timers would idle 4 ms each time, and `scheduler.yield` would come back ahead of waiting messages.
    await scheduler.postTask(() => {}, { priority: 'background' });
    await Promise.allSettled(urgent);
  }
}
