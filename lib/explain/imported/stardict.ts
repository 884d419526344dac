/** StarDict's dictionaries: an .ifo, an .idx and a .dict, the last two perhaps gzipped, and perhaps a .syn. */
import { gunzipSync } from 'fflate';
import { t } from '../../i18n/messages';
import type { Article, Definition, DictionaryFile, Folder } from './article';

const BATCH = 5000;
/** By type letter. Sounds, pictures and lists of resources are left out. */
const KINDS: Record<string, Definition['kind']> = {
  m: 'text',
  l: 'text',
  t: 'text',
  y: 'text',
  w: 'text',
  g: 'html',
  h: 'html',
  x: 'html',
  k: 'html',
};

const decoder = new TextDecoder();
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Records of a zero-ended word and `size` more bytes, each as the word and where those bytes start. */
function* recordsOf(bytes: Uint8Array, size: number, name: string): Generator<[string, number]> {
  for (let at = 0; at < bytes.length;) {
    const end = bytes.indexOf(0, at);
    if (end < 0 || end + 1 + size > bytes.length) throw new Error(t('dictionaries.error.cut-short', { file: name }));
    yield [decoder.decode(bytes.subarray(at, end)), end + 1];
    at = end + 1 + size;
  }
}

/** With `types` given, the fields have no type letters, and the last has no end mark or length. */
function fieldsOf(data: Uint8Array, types: string): Definition[] {
  const fields: Definition[] = [];
  for (let at = 0, place = 0; at < data.length && (!types || place < types.length); place++) {
    const type = types[place] ?? String.fromCharCode(data[at++]!);
    const isText = type === type.toLowerCase();
    let end = data.length;
    if (place !== types.length - 1) {
      if (isText) end = data.indexOf(0, at);
      else if (at + 4 <= end) end = at + 4 + viewOf(data).getUint32(at);
    }
    if (end < 0) end = data.length;
    const kind = KINDS[type];
    const body = kind && decoder.decode(data.subarray(at, end)).trim();
    // Only in true HTML is a line end a mere space.
    if (kind && body)
      fields.push({ kind, body: kind === 'html' && type !== 'h' ? body.replaceAll('\n', '<br>') : body });
    at = end + Number(isText);
  }
  return fields;
}

export function readStarDict(folder: Folder, infoName: string): DictionaryFile {
  const text = decoder.decode(folder.read(infoName));
  if (!text.trimStart().startsWith("StarDict's dict ifo file"))
    throw new Error(t('dictionaries.error.not-ifo', { file: infoName }));
  const info = new Map([...text.matchAll(/^[ \t]*(\w+)[ \t]*=(.*)/gm)].map(([, key, value]) => [key, value!.trim()]));
  const base = infoName.slice(0, -'.ifo'.length);

  function part(ending: string): Uint8Array | undefined {
    const name = folder.names.find((one) =>
      ['', '.gz', '.dz'].some((packed) => one.toLowerCase() === (base + ending + packed).toLowerCase()),
    );
    if (!name) return undefined;
    const bytes = folder.read(name);
    try {
      return /z$/i.test(name) ? gunzipSync(bytes) : bytes;
    } catch (cause) {
      throw new Error(t('dictionaries.error.damaged', { file: name }), { cause });
    }
  }

  function* batches(): DictionaryFile['batches'] {
    const [index, data, synonyms = new Uint8Array()] = ['.idx', '.dict', '.syn'].map(part);
    if (!index || !data) throw new Error(t('dictionaries.error.missing', { file: base + (index ? '.dict' : '.idx') }));
    const [view, wide, types] = [viewOf(index), info.get('idxoffsetbits') === '64', info.get('sametypesequence') ?? ''];
    const headwords: string[] = [];
    let articles: Article[] = [];
    for (const [headword, at] of recordsOf(index, wide ? 12 : 8, `${base}.idx`)) {
      const start = wide ? Number(view.getBigUint64(at)) : view.getUint32(at);
      const end = start + view.getUint32(at + (wide ? 8 : 4));
      if (end > data.length) throw new Error(t('dictionaries.error.cut-short-at', { file: `${base}.dict`, headword }));
      for (const field of fieldsOf(data.subarray(start, end), types)) articles.push({ headword, ...field });
      if (headwords.push(headword) % BATCH > 0) continue;
      yield { articles, done: at / index.length };
      articles = [];
    }
    if (headwords.length < Number(info.get('wordcount')))
      throw new Error(t('dictionaries.error.cut-short', { file: `${base}.idx` }));
    for (const [headword, at] of recordsOf(synonyms, 4, `${base}.syn`)) {
      const body = headwords[viewOf(synonyms).getUint32(at)];
      if (body) articles.push({ headword, kind: 'see', body });
    }
    yield { articles, done: 1 };
  }
  return { title: info.get('bookname') || base, batches: batches() };
}
