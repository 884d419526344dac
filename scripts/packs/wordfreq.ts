import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { decode } from '@msgpack/msgpack';
import { ROOT } from './library';

/** A language's forms with their Zipf frequencies, commonest first. Forms that tie are in alphabetical order. */
export function readWordfreq(code: string): Map<string, number> {
  const packed = readFileSync(join(ROOT, 'data/wordfreq', `large_${code}.msgpack.gz`));
  // After a header, bucket n holds the forms whose share of all words is 10^(-n/100).
  const [, ...buckets] = decode(gunzipSync(packed)) as [unknown, ...string[][]];
  return new Map(buckets.flatMap((forms, bucket) => forms.map((form) => [form, (900 - bucket) / 100] as const)));
}
