import type { BrowserContext } from '@playwright/test';
import { median, rounded } from '../figures';
import type { BenchOptions } from '../run';
import { CLICK_PAGE, measureClicks } from './clicks';
import { compareLoads } from './compare';
import { PAGES, servePages } from './corpus';
import { measureTasks } from './tasks';

/** Every page figure for one browser, after `prepare` has set it up. Closes the browser. */
export async function reportPages(
  context: BrowserContext,
  options: BenchOptions,
  prepare?: (origin: string) => Promise<void>,
): Promise<void> {
  const { origin, close } = await servePages(options.data, { 'click.html': CLICK_PAGE });
  await prepare?.(origin);
  await compareLoads(context, origin, options);

  const tasks: Record<string, object> = {};
  for (const page of PAGES) {
    const figures = await measureTasks(context, `${origin}/${page}.html`);
    tasks[page] = Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, rounded(value)]));
  }
  console.table(tasks);

  const clicks = await measureClicks(context, `${origin}/click.html`, 10);
  const otherTab = clicks.map((click) => click.otherTab);
  console.log(`A click repaints within ${Math.max(...clicks.map(({ frames }) => frames))} frame(s).`);
  console.log(`Another tab follows in ${median(otherTab)} ms (median), ${Math.max(...otherTab)} ms at worst.`);
  await context.close();
  close();
}
