import model from 'wink-eng-lite-web-model';
import type { PackFiles } from '../../contract';

/** The 32-bit word of a lexeme's row that points at other lexemes: its lemma, other cases and other spellings. */
const POINTERS = 3;

/** wink's core model, cut down to punctuation, clitics and the lower-case words that `keep` accepts. */
export function encodeTaggerModel(keep: (form: string) => boolean): PackFiles {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- wink does not publish its model's types
  const core = (model.core as () => any)();
  const { size, layout } = core.packing;
  const field = (index: number, name: string): number =>
    (core.lexicon[index * size + layout[name][0]] & layout[name][1]) >>> layout[name][2];

  const list: string[] = [];
  const rows: number[] = [];
  (core.features.lexeme.list as string[]).forEach((lexeme, index) => {
    const wanted = /^[a-z]+$/.test(lexeme) ? keep(lexeme) : /^(?:[\n!-/:-@]|'(?:s|re|ve|ll|d|m))$/.test(lexeme);
    if (index > 0 && (!wanted || field(index, 'isContraction'))) return;
    const source = field(index, 'isSpellingMapped') ? field(index, 'lemma') : index;
    const row: number[] = [...core.lexicon.subarray(source * size, (source + 1) * size)];
    row[POINTERS] = 0;
    list.push(lexeme);
    rows.push(...row);
  });

  const { tokenType, pos, posClusters } = core.features;
  const features = {
    lexeme: { list, intrinsicSize: list.length, index: list.length },
    posClusters: { list: posClusters.list.map((cluster: Set<number>) => [...cluster]) },
    tokenType,
    pos,
  };
  return {
    'tagger.txt': new TextEncoder().encode(JSON.stringify({ ...core, features, lexicon: [], xpansions: [] })),
    'tagger.bin': new Uint8Array(Uint32Array.from(rows).buffer),
  };
}
