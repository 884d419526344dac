import type { Page } from '@playwright/test';

const PATIENCE_MS = 5000;

/** Runs beside the content script. A click that opens a card is timed until the frame after the card has its size. */
const CLOCK = `{
  let clickedAt;
  addEventListener('click', ({ timeStamp }) => (clickedAt = timeStamp), true);
  const Plain = ResizeObserver;
  globalThis.ResizeObserver = class extends Plain {
    constructor(callback) {
      super((entries, observer) => {
        callback(entries, observer);
        if (entries[0].target.querySelector('.word-card')) setTimeout(() => globalThis.shown?.(performance.now() - clickedAt));
      });
    }
  };
}`;

/** Returns a function that clicks the next word of the page, and resolves to the milliseconds until its card shows. */
export async function cardTimer(page: Page, url: string): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  let contextId = 0;
  session.on('Runtime.executionContextCreated', ({ context }) => {
    if (context.origin.startsWith('chrome-extension:')) contextId = context.id;
  });
  await session.send('Runtime.enable');
  await page.goto(url);
  await page.waitForFunction(() => [...CSS.highlights.values()].some(({ size }) => size));
  const evaluate = async (expression: string): Promise<number> =>
    (await session.send('Runtime.evaluate', { expression, contextId, awaitPromise: true })).result.value;
  await evaluate(CLOCK);
  let next = 0;
  return async () => {
    const word = page.locator('b').nth(next++);
    await word.scrollIntoViewIfNeeded();
    await page.waitForTimeout(100);
    const { x, y, width, height } = (await word.boundingBox())!;
    await evaluate(
      `void (globalThis.time = new Promise((done) => setTimeout(globalThis.shown = done, ${PATIENCE_MS})))`,
    );
    await page.mouse.click(x + width / 2, y + height / 2);
    const time = await evaluate('time');
    if (time === undefined) throw new Error(`"${await word.textContent()}" got no card.`);
    await page.keyboard.press('Escape');
    await page.mouse.move(1, 1);
    return time;
  };
}
