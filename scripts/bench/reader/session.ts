/** A browser with one of the two viewers, and the clock readings taken inside it. */
import { execFileSync } from 'node:child_process';
import { type BrowserContext, expect, type Frame, type Page } from '@playwright/test';
import { askerIn, openOwnPage } from '../../browser/drive';
import { launch } from '../../browser/launch';

/** Notes when the frame after each milestone begins. The first mark is the first range added to any highlight. */
const CLOCK = `if (location.pathname === '/reader.html') {
  globalThis.times = {};
  globalThis.reached = (name) => requestAnimationFrame(() => (times[name] ??= performance.timeOrigin + performance.now()));
  const add = Highlight.prototype.add;
  Highlight.prototype.add = function (range) {
    if (!this.size) reached('marks');
    return add.call(this, range);
  };
}`;

const SCROLL_SECONDS = 6;

/** Scrolls by a page every quarter of a second, and resolves to the gaps between frames. */
const SCROLL = `new Promise((resolve) => {
  const pages = document.querySelector('.pages'), gaps = [], start = performance.now();
  let last = start;
  requestAnimationFrame(function frame() {
    const now = performance.now();
    gaps.push(now - last);
    last = now;
    pages.scrollTop = (now - start) * 4;
    if (now - start < ${SCROLL_SECONDS * 1000}) requestAnimationFrame(frame);
    else resolve(gaps);
  });
})`;

export class Session {
  #language = 'en';

  private constructor(
    readonly context: BrowserContext,
    readonly page: Page,
  ) {}

  static async start(extension?: string): Promise<Session> {
    const context = await launch({ extension });
    await context.addInitScript(CLOCK);
    // The welcome page opens in front.
    await context.pages()[0]!.waitForTimeout(1500);
    const page = await context.newPage();
    for (const other of context.pages()) if (other !== page) await other.close();
    return new Session(context, page);
  }

  get frame(): Frame {
    return this.page.frames().at(-1)!;
  }

  /** Swaps the language being learned, which is English after installing. */
  async learnOnly(language: string): Promise<void> {
    if (language === this.#language) return;
    const own = await openOwnPage(this.context, '/dashboard.html#about');
    await askerIn(own)('settings.setLanguage', { language, changes: { learning: true } });
    await askerIn(own)('settings.setLanguage', { language: this.#language, changes: { learning: false } });
    await own.close();
    this.#language = language;
  }

  /** Opens a PDF, and resolves to each milestone's milliseconds from the start of the navigation. */
  async open(url: string, last: 'text' | 'marks'): Promise<Record<string, number>> {
    await this.page.goto(url);
    const reached = (): Promise<unknown> => this.frame.evaluate(`globalThis.times?.${last}`).catch(() => false);
    await expect
      .poll(reached, { intervals: [300], timeout: 20_000, message: `${url} never got its ${last}` })
      .toBeTruthy();
    const start = await this.page.evaluate<number>('performance.timeOrigin');
    const times = await this.frame.evaluate<Record<string, number>>('times');
    return Object.fromEntries(Object.entries(times).map(([name, time]) => [name, time - start]));
  }

  /** Leaves the document, and lets the browser settle. */
  async leave(): Promise<void> {
    await this.page.goto('about:blank');
    await this.page.waitForTimeout(250);
  }

  scroll(): Promise<number[]> {
    return this.frame.evaluate(SCROLL);
  }

  /** The resident size of the largest renderer, which holds the viewer, pdf.js's worker and the background. */
  async megabytes(): Promise<number> {
    const devtools = await this.context.browser()!.newBrowserCDPSession();
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
    const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
    return Math.round(Math.max(...sizes.trim().split(/\s+/).map(Number)) / 1024);
  }
}
