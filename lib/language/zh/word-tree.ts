/**
 * The vocabulary as a trie over UTF-16 code units, used straight from its bytes. Segmentation asks which words start at
 * each character, which a trie answers in one walk and without making strings.
 *
 * Layout: the node count, then one column for each field. Nodes are in breadth-first order, so the children of a node
 * are neighbours, sorted by label, and end where those of the next node start.
 */
import { PARTS_OF_SPEECH, type PartOfSpeech } from '../contract';

export interface Word {
  zipf: number;
  pos: PartOfSpeech;
  name: boolean;
  /** Whether its lemma is spelled otherwise than its key. */
  respelled: boolean;
  /** 0 for none. */
  rank: number;
  /** Where a plain compound divides; 0 for other words. */
  joint: number;
}

export const ROOT_NODE = 0;
export const LAST_RANK = 0xffff;
const ZIPF_STEPS = 25;
const POS_BITS = 7;
const NAME_BIT = 8;
const RESPELLED_BIT = 16;
const BYTES_PER_NODE = 11;

export class WordTree {
  private readonly firstChild: Uint32Array;
  private readonly labels: Uint16Array;
  private readonly ranks: Uint16Array;
  private readonly zipfs: Uint8Array;
  private readonly flags: Uint8Array;
  private readonly joints: Uint8Array;

  constructor(buffer: ArrayBuffer) {
    const size = new Uint32Array(buffer, 0, 1)[0]!;
    this.firstChild = new Uint32Array(buffer, 4, size + 1);
    this.labels = new Uint16Array(buffer, 8 + size * 4, size);
    this.ranks = new Uint16Array(buffer, 8 + size * 6, size);
    this.zipfs = new Uint8Array(buffer, 8 + size * 8, size);
    this.flags = new Uint8Array(buffer, 8 + size * 9, size);
    this.joints = new Uint8Array(buffer, 8 + size * 10, size);
  }

  static encode(words: Map<string, Word>): Uint8Array {
    const prefixes = new Set(['']);
    for (const key of words.keys()) for (let end = 1; end <= key.length; end++) prefixes.add(key.slice(0, end));
    const nodes = [...prefixes].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
    const buffer = new ArrayBuffer(8 + nodes.length * BYTES_PER_NODE);
    new Uint32Array(buffer, 0, 1)[0] = nodes.length;
    const tree = new WordTree(buffer);
    let child = 1;
    nodes.forEach((key, node) => {
      tree.firstChild[node] = child;
      while (nodes[child]?.slice(0, -1) === key) child++;
      tree.labels[node] = key.charCodeAt(key.length - 1);
      const word = words.get(key);
      if (!word) return;
      tree.ranks[node] = word.rank;
      tree.zipfs[node] = Math.max(1, Math.round(word.zipf * ZIPF_STEPS));
      tree.flags[node] =
        PARTS_OF_SPEECH.indexOf(word.pos) | (word.name ? NAME_BIT : 0) | (word.respelled ? RESPELLED_BIT : 0);
      tree.joints[node] = word.joint;
    });
    tree.firstChild[nodes.length] = child;
    return new Uint8Array(buffer);
  }

  /** The node one code unit further, or 0 if no word goes on so. */
  child(node: number, unit: number): number {
    let low = this.firstChild[node]!;
    let high = this.firstChild[node + 1]!;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const label = this.labels[middle]!;
      if (label === unit) return middle;
      if (label < unit) low = middle + 1;
      else high = middle;
    }
    return 0;
  }

  /** 0 where the node only begins longer words. */
  zipf(node: number): number {
    return this.zipfs[node]! / ZIPF_STEPS;
  }

  word(node: number): Word | undefined {
    if (!this.zipfs[node]) return undefined;
    const flags = this.flags[node]!;
    return {
      zipf: this.zipf(node),
      pos: PARTS_OF_SPEECH[flags & POS_BITS]!,
      name: (flags & NAME_BIT) !== 0,
      respelled: (flags & RESPELLED_BIT) !== 0,
      rank: this.ranks[node]!,
      joint: this.joints[node]!,
    };
  }

  find(key: string): Word | undefined {
    let node = ROOT_NODE;
    for (let i = 0; i < key.length; i++) if (!(node = this.child(node, key.charCodeAt(i)))) return undefined;
    return this.word(node);
  }
}
