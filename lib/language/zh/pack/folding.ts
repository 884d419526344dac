import { Converter } from 'opencc-js';
import { FIRST_UNIT, UNIT_COUNT } from '../characters';
import type { CedictEntry } from './sources';

/** Distinctions that traditional texts make and simplified ones mostly do not, though the dictionary keeps them. */
const MERGED = {
  妳: '你',
  牠: '它',
  藉: '借',
  効: '效',
  著: '着',
  乾: '干',
  諮: '咨',
  谘: '咨',
  鉅: '巨',
  钜: '巨',
  腭: '颚',
};

/**
 * The one character that each stands for. Where simplified Chinese has two (著 in 著名, 着 in 看着), both fold to the
 * commoner, and the word's entry restores its spelling.
 */
export function findFolds(entries: CedictEntry[], frequencies: Map<string, number>): Map<string, string> {
  const votes = new Map<string, Map<string, number>>();
  const simplifiedUse = new Map<string, number>();
  for (const { traditional, simplified, english } of entries) {
    if (traditional.length !== simplified.length) continue;
    const weight = /variant of/.test(english[0]!) ? 0.1 : 1 + (frequencies.get(simplified) ?? 0) ** 3;
    traditional.split('').forEach((character, i) => {
      const targets = votes.get(character) ?? new Map<string, number>();
      votes.set(character, targets.set(simplified[i]!, (targets.get(simplified[i]!) ?? 0) + weight));
      if (simplified.length > 1) simplifiedUse.set(simplified[i]!, (simplifiedUse.get(simplified[i]!) ?? 0) + weight);
    });
  }

  const fromHongKong = Converter({ from: 'hk', to: 'cn' });
  const step = (character: string): string => {
    const [voted = character, weight = 0] = [...(votes.get(character) ?? [])].sort((a, b) => b[1] - a[1])[0] ?? [];
    // 宁 is a rare traditional character, and also the common simplified form of another.
    if (voted !== character && weight > (simplifiedUse.get(character) ?? 0)) return voted;
    return simplifiedUse.has(character) ? character : fromHongKong(character.normalize('NFKC'));
  };

  const folds = new Map<string, string>();
  for (let unit = FIRST_UNIT; unit < FIRST_UNIT + UNIT_COUNT; unit++) {
    const character = String.fromCharCode(unit);
    if (!/\p{Script=Han}/u.test(character)) continue;
    const folded = step(step(step(character)));
    if (folded !== character && /^\p{Script=Han}$/u.test(folded) && folded.length === 1) folds.set(character, folded);
  }
  return new Map([...folds, ...Object.entries(MERGED)]);
}
