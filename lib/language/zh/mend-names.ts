/** A name that is spelt in an unusual way is cut short, and a rare character is left over. This puts it back. */
import type { Characters } from './characters';
import { DOUBLE_SURNAMES } from './names';
import { type Piece, UNLISTED_CHARACTER, UNLISTED_NAME } from './segment';
import type { WordTree } from './word-tree';

/** Zipf frequencies. A character under the first is seldom a word of its own, and under the second hardly ever. */
const LEFT_OVER = 4.3;
const RARE = 3.9;
/** A surname that is commoner than this as a word is more likely that word: 红 in 红枫. */
const PLAIN_SURNAME = 4.8;
const USUAL_SURNAME_COST = 2.6;
const REGNAL_NUMBER = /^十?[一二三四五六七八九十]世$/;

export function mendNames(pieces: Piece[], key: string, tree: WordTree, characters: Characters): Piece[] {
  const isName = ({ start, end, kind }: Piece): boolean =>
    end - start > 1 && (kind === UNLISTED_NAME || (kind > 0 && tree.word(kind)!.name));
  const isCharacter = ({ start, end, kind }: Piece, rarerThan: number): boolean =>
    end - start === 1 && (kind === UNLISTED_CHARACTER || (kind > 0 && tree.zipf(kind) < rarerThan));
  const spellSounds = (from: number): boolean =>
    [from, from + 1, from + 2].every((offset) => characters.cost('foreign', key.charCodeAt(offset)) < Infinity);
  const hasSurname = ({ start }: Piece): boolean =>
    characters.cost('surname', key.charCodeAt(start)) < USUAL_SURNAME_COST;

  /** 朱 of 朱赟, 郭声 of 郭声琨, and 慕容 of 慕容垂. */
  function lacksGivenName(piece: Piece): boolean {
    if (piece.end - piece.start !== 2) return isCharacter(piece, PLAIN_SURNAME) && hasSurname(piece);
    return (
      (piece.kind === UNLISTED_NAME && hasSurname(piece)) || DOUBLE_SURNAMES.test(key.slice(piece.start, piece.end))
    );
  }

  function areOneName(first: Piece, second: Piece): boolean {
    // 玛丽 and 娜.
    if (isCharacter(second, LEFT_OVER)) {
      return (isName(first) && spellSounds(second.start - 2)) || (isCharacter(second, RARE) && lacksGivenName(first));
    }
    // 泽 and 连斯基.
    if (isCharacter(first, LEFT_OVER)) return isName(second) && spellSounds(first.start);
    return key[second.end - 1] === '世' && isName(first) && REGNAL_NUMBER.test(key.slice(second.start, second.end));
  }

  const mended: Piece[] = [];
  for (const piece of pieces) {
    const last = mended.at(-1);
    if (last && areOneName(last, piece)) Object.assign(last, { end: piece.end, kind: UNLISTED_NAME });
    else mended.push(piece);
  }
  return mended;
}
