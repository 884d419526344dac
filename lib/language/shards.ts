/** A large, seldom-read map kept as small gzipped JSON files, so that one look-up reads one of them. */
import type { PackFiles, ReadPack } from './contract';
import { hash } from './table';

const SHARD_COUNT = 64;

function fileOf(name: string, key: string): string {
  return `${name}-${hash(key) % SHARD_COUNT}.bin`;
}

export async function encodeShards<Value>(name: string, entries: Map<string, Value>): Promise<PackFiles> {
  const shards = new Map<string, [string, Value][]>();
  for (let shard = 0; shard < SHARD_COUNT; shard++) shards.set(`${name}-${shard}.bin`, []);
  for (const entry of entries) shards.get(fileOf(name, entry[0]))!.push(entry);
  const files: PackFiles = {};
  for (const [file, shard] of shards) {
    const zipped = new Blob([JSON.stringify(shard)]).stream().pipeThrough(new CompressionStream('gzip'));
    files[file] = new Uint8Array(await new Response(zipped).arrayBuffer());
  }
  return files;
}

export function openShards<Value>(name: string, read: ReadPack): (key: string) => Promise<Value | undefined> {
  const opened = new Map<string, Map<string, Value>>();
  return async (key) => {
    const file = fileOf(name, key);
    if (!opened.has(file)) {
      const json = new Blob([await read(file)]).stream().pipeThrough(new DecompressionStream('gzip'));
      opened.set(file, new Map((await new Response(json).json()) as [string, Value][]));
    }
    return opened.get(file)!.get(key);
  };
}
