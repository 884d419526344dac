import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ReadPack } from '../../../lib/language/contract';
import { languageCodes, LANGUAGES_FOLDER } from '../library';
import type { DifficultySource } from './measures';
import { readPacks } from './open';

/** A language needs no difficulty.ts: it then has cognates and its own ranking. */
export async function difficultySources(): Promise<Map<string, DifficultySource>> {
  const sources = new Map<string, DifficultySource>();
  for (const code of languageCodes()) {
    const read: ReadPack = (file) => readPacks(`${code}/${file}`);
    const exists = existsSync(join(LANGUAGES_FOLDER, code, 'difficulty.ts'));
    sources.set(
      code,
      exists ? await (await import(`../../../lib/language/${code}/difficulty.ts`)).difficultySource(read) : {},
    );
  }
  return sources;
}
