/** What marking costs a page, beside the bare browser and a competitor. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_EXTENSION, launch } from '../browser/launch';
import { rounded } from './figures';
import { reportPages } from './pages/report';
import type { BenchOptions } from './run';

export async function run(options: BenchOptions): Promise<void> {
  const { size } = statSync(join(BUILT_EXTENSION, 'content-scripts/content.js'));
  console.log(`The script in every page is ${rounded(size / 1000)} KB.`);
  await reportPages(await launch(), options);
}
