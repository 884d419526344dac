/** The built traits, for code that runs in Node. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openTraits, type Traits } from '../../../lib/language/traits';
import { PACKS_FOLDER } from '../library';

const opened = new Map<string, Promise<Traits>>();

export async function readPacks(path: string): Promise<ArrayBuffer> {
  return new Uint8Array(await readFile(join(PACKS_FOLDER, path))).buffer;
}

export function traitsOf(code: string, firstLanguage?: string): Promise<Traits> {
  const key = `${code} ${firstLanguage}`;
  if (!opened.has(key)) opened.set(key, openTraits(readPacks, code, firstLanguage));
  return opened.get(key)!;
}
