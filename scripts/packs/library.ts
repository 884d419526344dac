/** The languages and their built packs, for code that runs in Node. */
import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { LanguageDescriptor } from '../../lib/language/contract';
import { LanguageLibrary } from '../../lib/language/library';

export const ROOT = join(import.meta.dirname, '../..');
export const LANGUAGES_FOLDER = join(ROOT, 'lib/language');
export const PACKS_FOLDER = join(ROOT, 'public/packs');

export function languageCodes(): string[] {
  return readdirSync(LANGUAGES_FOLDER).filter((name) => existsSync(join(LANGUAGES_FOLDER, name, 'index.ts')));
}

export async function openLibrary(): Promise<LanguageLibrary> {
  const modules: { descriptor: LanguageDescriptor }[] = await Promise.all(
    languageCodes().map((code) => import(`../../lib/language/${code}/index.ts`)),
  );
  return new LanguageLibrary(
    modules.map((module) => module.descriptor),
    async (path) => new Uint8Array(await readFile(join(PACKS_FOLDER, path))).buffer,
  );
}
