import type { Frame, Page } from '@playwright/test';
import { median } from './figures';

export async function timed(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export async function medianOf(runs: number, measure: () => Promise<number>): Promise<number> {
  const values = [];
  while (values.length < runs) values.push(await measure());
  return median(values);
}

/** Resolves as soon as such an element is there. Playwright's own waits look less and less often, so they run late. */
export async function until(page: Page | Frame, selector: string, text = /(?:)/): Promise<void> {
  await page.evaluate(`new Promise((found, failed) => {
    setTimeout(() => failed(new Error('It never came: ' + ${JSON.stringify(`${selector} ${text}`)})), 120000);
    const look = () => [...document.querySelectorAll(${JSON.stringify(selector)})]
      .some(({ textContent }) => ${text}.test(textContent)) && (observer.disconnect(), found());
    const observer = new MutationObserver(look);
    observer.observe(document, { childList: true, attributes: true, characterData: true, subtree: true });
    look();
  })`);
}
