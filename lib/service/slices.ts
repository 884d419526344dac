const SLICE_MS = 4;

/** Runs a long job a few milliseconds at a time, so that no click or page waits for it. */
export async function inSlices<Result>(job: Generator<void, Result>): Promise<Result> {
  for (;;) {
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = job.next();
      if (step.done) return step.value;
    }
    // A chain of timers would idle 4 ms each time, and `scheduler.yield` would come back ahead of waiting messages.
    await scheduler.postTask(() => {}, { priority: 'background' });
  }
}
