/**
 * A read-only map from text to text that is used straight from its bytes, so that a cold worker parses nothing.
 *
 * Layout, in little-endian 32-bit words: the slot count, then the slots, by open addressing on the key's hash. A slot
 * holds a row's offset under the top byte of that hash, so that a search passes other rows without reading them. Then
 * the rows in UTF-8, as key, tab, value and a byte that UTF-8 never uses.
 */
const TAB = 9;
const ROW_END = 0xff;
const SLOTS_PER_ROW = 1.3;
const OFFSET_BITS = 0xffffff;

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
  if (bytes.length > OFFSET_BITS) throw new Error('A table holds at most 16 MB.');
  new Uint32Array(bytes.buffer, 0, 1)[0] = slotCount;
  const slots = new Uint32Array(bytes.buffer, 4, slotCount);
  [...rows.keys()].forEach((key, row) => {
    let slot = hash(key) % slotCount;
    while (slots[slot]) slot = (slot + 1) % slotCount;
    slots[slot] = (hash(key) & ~OFFSET_BITS) | offset;
    bytes.set(encoded[row]!, offset);
    offset += encoded[row]!.length;
    bytes[offset++] = ROW_END;
  });
  return bytes;
}

export class Table {
  private readonly bytes: Uint8Array;
  private readonly slots: Int32Array;
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });

  constructor(buffer: ArrayBuffer) {
    this.bytes = new Uint8Array(buffer);
    this.slots = new Int32Array(buffer, 4, new Uint32Array(buffer, 0, 1)[0]);
  }

  get(key: string): string | undefined {
    const code = hash(key);
    for (let slot = this.likelySlot(code, code); slot >= 0; slot = this.likelySlot(code, slot + 1)) {
      const row = this.textTo(ROW_END, this.slots[slot]! & OFFSET_BITS);
      if (row[key.length] === '\t' && row.startsWith(key)) return row.slice(key.length + 1);
    }
    return undefined;
  }

  /** False for nearly every key that is not there, and decodes nothing. */
  mayHave(key: string): boolean {
    const code = hash(key);
    return this.likelySlot(code, code) >= 0;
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

  /** The next slot whose row may have a key with this hash, or -1. */
  private likelySlot(code: number, from: number): number {
    const { slots } = this;
    for (let slot = from % slots.length; slots[slot]; slot = slot + 1 < slots.length ? slot + 1 : 0) {
      if (((slots[slot]! ^ code) & ~OFFSET_BITS) === 0) return slot;
    }
    return -1;
  }

  private textTo(stop: number, start: number): string {
    return this.decoder.decode(this.bytes.subarray(start, this.bytes.indexOf(stop, start)));
  }
}
