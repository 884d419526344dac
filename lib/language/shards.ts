/** A large, seldom-read map kept as small gzipped JSON files, so that one look-up reads one of them. */
import type { PackFiles, ReadPack } from './contract';
import { hash } from './table';

const SHARD_COUNT = 64;

/** Keys that begin alike share a file. Their values are alike too, so they pack smaller. */
function fileOf(name: string, key: string): string {
  return `${name}-${hash(/^\p{Ideographic}/u.test(key) ? key[0]! : key.slice(0, 4)) % SHARD_COUNT}.bin`;
}

export async function gzip(text: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(
    await new Response(new Response(text).body!.pipeThrough(new CompressionStream('gzip'))).arrayBuffer(),
  );
}

export function gunzip(bytes: ArrayBuffer): Promise<string> {
  return new Response(new Response(bytes).body!.pipeThrough(new DecompressionStream('gzip'))).text();
}

export async function encodeShards<Value>(name: string, entries: Map<string, Value>): Promise<PackFiles> {
  const shards = new Map<string, string[]>();
  for (let shard = 0; shard < SHARD_COUNT; shard++) shards.set(`${name}-${shard}.bin`, []);
  for (const key of [...entries.keys()].sort()) shards.get(fileOf(name, key))!.push(key);
  const files: PackFiles = {};
  for (const [file, keys] of shards)
    files[file] = await gzip(JSON.stringify([keys, keys.map((key) => entries.get(key))]));
  return files;
}

export function openShards<Value>(name: string, read: ReadPack): (key: string) => Promise<Value | undefined> {
  const opened = new Map<string, Promise<Map<string, Value>>>();
  async function open(file: string): Promise<Map<string, Value>> {
    const [keys, values] = JSON.parse(await gunzip(await read(file))) as [string[], Value[]];
    return new Map(keys.map((key, at) => [key, values[at]!]));
  }
  return async (key) => {
    const file = fileOf(name, key);
    if (!opened.has(file))
      opened
        .set(file, open(file))
        .get(file)!
        .catch(() => opened.delete(file));
    return (await opened.get(file)!).get(key);
  };
}
