/** Reads the files that packs are made from. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { ROOT } from './library';

export function readPackageFile(path: string): string {
  return readFileSync(join(ROOT, 'node_modules', path), 'utf8');
}

/** The rows of a tab-separated file under data/, gzipped or not, without its comments. */
export function readRows(path: string): [string, ...string[]][] {
  const bytes = readFileSync(join(ROOT, 'data', path));
  const lines = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().split('\n');
  return lines.filter((line) => line && !line.startsWith('#')).map((line) => line.split('\t') as [string]);
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
