/** How long the dashboard takes to read PDF papers, how smooth it stays, and what the writing adds to a cold start. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { askerIn, openOwnPage, stopWorker } from '../browser/drive';
import { launch } from '../browser/launch';
import { medianOf, timed } from './clock';
import type { BenchOptions } from './run';

const COUNTS = [25, 250];
const PAPERS = /^(?:bio|cs|med)-/;

async function coldStart(page: Page, runs: number): Promise<string> {
  // A worker that is stopped while it still installs does not wake again.
  await page.waitForTimeout(2000);
  const time = await medianOf(runs, async () => {
    await stopWorker(page);
    return timed(() => askerIn(page)('writing.usedIn', { language: 'en', lemma: 'abstruse' }));
  });
  return `${time.toFixed(0)} ms`;
}

/** Until the page says that it has finished, with the longest task that it ran meanwhile. */
async function timeImport(page: Page, paths: string[]): Promise<string> {
  const longest = await page.evaluateHandle(() => {
    const task = { duration: 0 };
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) task.duration = Math.max(task.duration, duration);
    }).observe({ type: 'longtask' });
    return task;
  });
  const start = performance.now();
  await page.locator('input[accept]').setInputFiles(paths);
  await page.getByRole('button', { name: 'Cancel' }).waitFor();
  await page.locator('.intake-report [role=status]').waitFor({ timeout: 0 });
  const seconds = (performance.now() - start) / 1000;
  const { duration } = await longest.jsonValue();
  return `${seconds.toFixed(1)} s, longest task ${duration ? `${duration} ms` : 'under 50 ms'}`;
}

export async function run({ data, runs }: BenchOptions): Promise<void> {
  const inFolder = (folder: string): string[] =>
    readdirSync(join(data, folder)).map((name) => join(data, folder, name));
  const pdfs = readdirSync(join(data, 'pdfs')).filter((name) => PAPERS.test(name));
  const context = await launch();
  const page = await openOwnPage(context, '/dashboard.html#writing');
  console.log(`Cold start without writing: ${await coldStart(page, runs)}`);

  // A repeated PDF is read and counted in full, but not stored. The texts show what storing as many costs.
  for (const count of COUNTS) {
    const paths = Array.from({ length: count }, (_, place) => join(data, 'pdfs', pdfs[place % pdfs.length]!));
    console.log(`${count} PDFs (${pdfs.length} different papers): ${await timeImport(page, paths)}`);
  }
  const texts = [...inFolder('papers-cs/by-authors'), ...inFolder('papers-cs/by-others')].slice(0, 250);
  console.log(`${texts.length} different papers as text: ${await timeImport(page, texts)}`);
  console.log(`Cold start with them: ${await coldStart(page, runs)}`);
  await context.close();
}
