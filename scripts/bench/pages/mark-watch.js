/* global CSS, Range, addEventListener, innerHeight, performance, requestAnimationFrame, setInterval, clearInterval, window */
// Runs in the measured page, with or without an extension, and notes when marks appear. It polls on a timer,
// because asking for every frame would itself keep the main thread busy.
(() => {
  const snapshots = [];
  let loadedAt;
  let size = 0;
  addEventListener('DOMContentLoaded', () => (loadedAt = performance.now()));
  const timer = setInterval(() => {
    let now = 0;
    for (const highlight of CSS.highlights.values()) now += highlight.size;
    if (now === size) return;
    size = now;
    const snapshot = {
      at: performance.now(),
      ranges: [...CSS.highlights.values()].flatMap((highlight) => [...highlight]),
    };
    snapshots.push(snapshot);
    requestAnimationFrame(() => (snapshot.at = performance.now()));
  }, 8);

  function topOf({ startContainer, startOffset, endContainer, endOffset }) {
    const range = new Range();
    range.setStart(startContainer, startOffset);
    range.setEnd(endContainer, endOffset);
    const { top, height } = range.getBoundingClientRect();
    return height > 0 ? top : Infinity;
  }

  window.markWatch = {
    /** Milliseconds since the marks last changed, or 0 while there are none. */
    quietFor: () => (snapshots.length > 0 ? performance.now() - snapshots.at(-1).at : 0),

    /** From DOMContentLoaded to the frame that had every mark of the first screen, or the first mark if it has none. */
    finish() {
      clearInterval(timer);
      const wanted = snapshots.at(-1)?.ranges.filter((range) => topOf(range) < innerHeight) ?? [];
      const same = (a, b) => a.startContainer === b.startContainer && a.startOffset === b.startOffset;
      const whole = snapshots.find(({ ranges }) => wanted.every((range) => ranges.some((other) => same(range, other))));
      snapshots.length = 0;
      return whole ? Math.max(0, whole.at - loadedAt) : NaN;
    },
  };
})();
