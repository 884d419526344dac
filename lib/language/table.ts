/**
 * A read-only map from text to text that is used straight from its bytes, so that a cold worker parses nothing.
 *
 * Layout, in little-endian 32-bit words: the slot count, then the slots (a row's offset, by open addressing on the key's
 * hash). Then the rows in UTF-8, as key, tab, value and a byte that UTF-8 never uses.
 */
const TAB = 9;
const ROW_END = 0xff;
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
  let offset = (slotCount + 1) * 4;
  const bytes = new Uint8Array(encoded.reduce((size, row) => size + row.length + 1, offset));
  new Uint32Array(bytes.buffer, 0, 1)[0] = slotCount;
  const slots = new Uint32Array(bytes.buffer, 4, slotCount);
  [...rows.keys()].forEach((key, row) => {
    let slot = hash(key) % slotCount;
    while (slots[slot]) slot = (slot + 1) % slotCount;
    slots[slot] = offset;
    bytes.set(encoded[row]!, offset);
    offset += encoded[row]!.length;
    bytes[offset++] = ROW_END;
  });
  return bytes;
}

export class Table {
  private readonly bytes: Uint8Array;
  private readonly slots: Uint32Array;
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });

  constructor(buffer: ArrayBuffer) {
    this.bytes = new Uint8Array(buffer);
    this.slots = new Uint32Array(buffer, 4, new Uint32Array(buffer, 0, 1)[0]);
  }

  get(key: string): string | undefined {
    const { slots, bytes } = this;
    for (let slot = hash(key) % slots.length; slots[slot]; slot = (slot + 1) % slots.length) {
      const start = slots[slot]!;
      // Decoding is the slow part, and most other keys already differ in their leading ASCII.
      let at = 0;
      while (key.charCodeAt(at) < 0x80 && key.charCodeAt(at) === bytes[start + at]) at++;
      const byte = bytes[start + at]!;
      if (at === key.length ? byte !== TAB : key.charCodeAt(at) < 0x80 || byte < 0x80) continue;
      const row = this.textTo(ROW_END, start);
      if (row[key.length] === '\t' && row.startsWith(key)) return row.slice(key.length + 1);
    }
    return undefined;
  }

  /** In the order in which they were given. */
  *keys(): Iterable<string> {
    const { slots, bytes } = this;
    for (
      let start = slots.byteOffset + slots.byteLength;
      start < bytes.length;
      start = bytes.indexOf(ROW_END, start) + 1
    )
      yield this.textTo(TAB, start);
  }

  private textTo(stop: number, start: number): string {
    return this.decoder.decode(this.bytes.subarray(start, this.bytes.indexOf(stop, start)));
  }
}
