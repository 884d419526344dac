import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext } from '@playwright/test';

export const CLICK_PAGE = `<!doctype html><html lang="en"><body>${'<p>It was an <b>abstruse</b> answer from a taciturn man, and we did not like it at all.</p>'.repeat(200)}`;

const SIGNATURE = `[...CSS.highlights].map(([name, highlight]) => highlight.size ? name + highlight.size : '').join('')`;

/** Resolves to the time of the next click, and the number of frames until the marks have changed. */
const NEXT_CLICK = `new Promise((done) => {
  const before = ${SIGNATURE};
  addEventListener('click', async () => {
    const at = Date.now();
    let frames = 0;
    do await new Promise(requestAnimationFrame);
    while (++frames < 60 && before === ${SIGNATURE});
    done({ at, frames });
  }, { once: true });
})`;

const NEXT_CHANGE = `new Promise((done) => {
  const before = ${SIGNATURE};
  const timer = setInterval(() => before === ${SIGNATURE} || (clearInterval(timer), done(Date.now())), 2);
})`;

export async function measureClicks(
  context: BrowserContext,
  url: string,
  clicks: number,
): Promise<{ frames: number; otherTab: number }[]> {
  const [other, page] = [await context.newPage(), await context.newPage()];
  for (const tab of [other, page]) await tab.goto(url);
  const word = (await page.locator('b').first().boundingBox())!;
  const results = [];
  for (let click = 0; click < clicks; click++) {
    await sleep(700);
    const watching = Promise.all([
      page.evaluate<{ at: number; frames: number }>(NEXT_CLICK),
      other.evaluate<number>(NEXT_CHANGE),
    ]);
    await sleep(100);
    await page.mouse.click(word.x + word.width / 2, word.y + word.height / 2);
    const [{ at, frames }, changedAt] = await watching;
    await page.mouse.move(1, 1);
    results.push({ frames, otherTab: changedAt - at });
  }
  await Promise.all([page.close(), other.close()]);
  return results;
}
