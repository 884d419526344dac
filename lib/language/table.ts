/**
 * A read-only map from text to text that is used straight from its bytes, so that a cold worker parses nothing.
 *
 * Layout, in little-endian 32-bit words: the row count, the slot count, the slots (a row number plus one, by open
 * addressing on the key's hash), each row's offset and the end offset. Then the rows in UTF-8, as key, tab, value.
 */
const HEADER_WORDS = 2;
const TAB = 9;
const SLOTS_PER_ROW = 1.3;

/** FNV-1a over UTF-16 code units. */
export function hash(key: string): number {
  let value = 0x811c9dc5;
  for (let i = 0; i < key.length; i++) value = Math.imul(value ^ key.charCodeAt(i), 0x01000193);
  return value >>> 0;
}

/** Rows keep their order. Keys hold no tab. */
export function encodeTable(rows: Map<string, string>): Uint8Array {
  const encoder = new TextEncoder();
  const encoded = [...rows].map(([key, value]) => encoder.encode(`${key}\t${value}`));
  const slotCount = Math.ceil(rows.size * SLOTS_PER_ROW) + 1;
  const indexWords = HEADER_WORDS + slotCount + rows.size + 1;
  const bytes = new Uint8Array(encoded.reduce((size, row) => size + row.length, indexWords * 4));
  const index = new Uint32Array(bytes.buffer, 0, indexWords);
  index.set([rows.size, slotCount]);
  const slots = index.subarray(HEADER_WORDS, HEADER_WORDS + slotCount);
  const offsets = index.subarray(HEADER_WORDS + slotCount);
  offsets[0] = indexWords * 4;
  [...rows.keys()].forEach((key, row) => {
    let slot = hash(key) % slotCount;
    while (slots[slot]) slot = (slot + 1) % slotCount;
    slots[slot] = row + 1;
    bytes.set(encoded[row]!, offsets[row]);
    offsets[row + 1] = offsets[row]! + encoded[row]!.length;
  });
  return bytes;
}

export class Table {
  readonly size: number;
  private readonly bytes: Uint8Array;
  private readonly slots: Uint32Array;
  private readonly offsets: Uint32Array;
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });

  constructor(buffer: ArrayBuffer) {
    const [size = 0, slotCount = 0] = new Uint32Array(buffer, 0, HEADER_WORDS);
    this.size = size;
    this.bytes = new Uint8Array(buffer);
    this.slots = new Uint32Array(buffer, HEADER_WORDS * 4, slotCount);
    this.offsets = new Uint32Array(buffer, (HEADER_WORDS + slotCount) * 4, size + 1);
  }

  get(key: string): string | undefined {
    const { slots, bytes, offsets } = this;
    for (let slot = hash(key) % slots.length; slots[slot]; slot = (slot + 1) % slots.length) {
      const row = slots[slot]! - 1;
      // Decoding is the slow part, and most other keys already differ in their leading ASCII.
      let at = 0;
      while (key.charCodeAt(at) < 0x80 && key.charCodeAt(at) === bytes[offsets[row]! + at]) at++;
      const byte = offsets[row]! + at;
      if (at === key.length ? bytes[byte] !== TAB : key.charCodeAt(at) < 0x80 || bytes[byte]! < 0x80) continue;
      const [found, value] = this.row(row);
      if (found === key) return value;
    }
    return undefined;
  }

  row(number: number): [key: string, value: string] {
    const text = this.decoder.decode(this.bytes.subarray(this.offsets[number], this.offsets[number + 1]));
    const tab = text.indexOf('\t');
    return [text.slice(0, tab), text.slice(tab + 1)];
  }
}
