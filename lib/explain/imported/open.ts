/** Tells what the files that the user chose are. */
import { unzipSync } from 'fflate';
import { t } from '../../i18n/messages';
import type { DictionaryFile, Folder } from './article';
import { readStarDict } from './stardict';
import { readYomitan } from './yomitan';

/** Of the files as chosen, and of a dictionary's text, which is all in memory while it is imported. */
export const MOST_MEGABYTES = 500;
export const tooLarge = (): Error => new Error(t('dictionaries.error.too-large', { most: MOST_MEGABYTES }));

async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

async function openZip(file: File): Promise<Folder> {
  const bytes = await bytesOf(file);
  const unzip = (filter: (entry: { name: string; originalSize: number }) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(bytes, { filter });
    } catch (cause) {
      throw new Error(t('dictionaries.error.not-zip', { file: file.name }), { cause });
    }
  };
  const sizes = new Map<string, number>();
  unzip(({ name, originalSize }) => !sizes.set(name, originalSize));
  // macOS adds a shadow of each file, under the same ending.
  const names = [...sizes.keys()].filter((name) => !/(?:^|\/)\._/.test(name));
  const text = names.filter((name) => /term_bank_|\.(?:dict|idx|syn)/.test(name));
  if (text.reduce((sum, name) => sum + sizes.get(name)!, 0) > MOST_MEGABYTES * 1e6) throw tooLarge();
  return { names, read: (wanted) => unzip(({ name }) => name === wanted)[wanted]! };
}

function dictionariesIn(folder: Folder): DictionaryFile[] {
  return folder.names.flatMap((name) => {
    if (/(?:^|\/)index\.json$/.test(name)) return readYomitan(folder, name);
    return /\.ifo$/i.test(name) ? readStarDict(folder, name) : [];
  });
}

export async function openDictionaries(files: File[]): Promise<DictionaryFile[]> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 1e6) throw tooLarge();
  const archive = files.find(({ name }) => /\.(?:tar(?:\.\w+)?|tgz|7z|rar)$/i.test(name));
  if (archive) throw new Error(t('dictionaries.error.unpack', { file: archive.name }));
  const found: DictionaryFile[] = [];
  const loose = new Map<string, Uint8Array>();
  for (const file of files) {
    if (!/\.zip$/i.test(file.name)) loose.set(file.name, await bytesOf(file));
    else {
      const inZip = dictionariesIn(await openZip(file));
      if (!inZip[0]) throw new Error(t('dictionaries.error.other-zip', { file: file.name }));
      found.push(...inZip);
    }
  }
  found.push(...dictionariesIn({ names: [...loose.keys()], read: (name) => loose.get(name)! }));
  if (!found[0]) throw new Error(t('dictionaries.error.other-files'));
  return found;
}
