/**
 * Numbered lines of text in one file, gzipped a block at a time, so that reading a line unpacks only its neighbours.
 *
 * Layout, in little-endian 32-bit words: the lines in a block, each block's offset, and the end offset. Then the blocks.
 */
import { gunzip, gzip } from './shards';

export async function encodeBlocks(lines: string[], linesInBlock: number): Promise<Uint8Array> {
  const blocks: Uint8Array<ArrayBuffer>[] = [];
  for (let at = 0; at < lines.length; at += linesInBlock) {
    blocks.push(await gzip(lines.slice(at, at + linesInBlock).join('\n')));
  }
  const header = Uint32Array.of(linesInBlock, (blocks.length + 2) * 4, ...blocks.map(({ length }) => length));
  for (let at = 2; at < header.length; at++) header[at]! += header[at - 1]!;
  return new Uint8Array(await new Blob([header, ...blocks]).arrayBuffer());
}

export function openBlocks(buffer: ArrayBuffer): (line: number) => Promise<string> {
  const view = new DataView(buffer);
  const word = (at: number): number => view.getUint32(at * 4, true);
  const opened = new Map<number, Promise<string[]>>();
  const open = async (block: number): Promise<string[]> =>
    (await gunzip(buffer.slice(word(block + 1), word(block + 2)))).split('\n');
  return async (line) => {
    const block = Math.floor(line / word(0));
    if (!opened.has(block)) opened.set(block, open(block));
    return (await opened.get(block)!)[line % word(0)]!;
  };
}
