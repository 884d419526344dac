/** How long each language takes to load and to analyse a screen of treebank text, in a process that has just started. */
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { languageCodes } from '../packs/library';
import type { BenchOptions } from './run';

export async function run({ data, runs }: BenchOptions): Promise<void> {
  const table: Record<string, Record<string, number>> = {};
  for (const code of languageCodes()) {
    const treebank = readdirSync(join(data, 'treebanks')).findLast((file) => file.startsWith(`${code}_`));
    if (!treebank) continue;
    const command = [join(import.meta.dirname, 'analysers/fresh-process.ts'), code, join(data, 'treebanks', treebank)];
    const results: Record<string, number>[] = Array.from({ length: runs }, () =>
      JSON.parse(execFileSync(process.execPath, [...process.execArgv, ...command], { encoding: 'utf8' })),
    );
    const median = (name: string): number => results.map((result) => result[name]!).sort((a, b) => a - b)[runs >> 1]!;
    table[code] = Object.fromEntries(Object.keys(results[0]!).map((name) => [name, Number(median(name).toFixed(1))]));
  }
  console.table(table);
}
