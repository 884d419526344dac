/** What makes a Spanish word easy or hard, beyond the measures that every language has. It runs at build time. */
import { readRows } from '../../../scripts/packs/sources';
import { byAffixes, type DifficultySource } from '../../../scripts/packs/traits/measures';
import coefficients from './difficulty.json';

const bases = byAffixes([
  [/amente$/, 'o'],
  [/mente$/, ''],
  [/(?<=a)(?:ción|miento|dora?|ble|nte|d[oa])$/, 'r'],
  [/i(?:miento|dor|ble|d[oa])$/, 'ir', 'er'],
  [/(?:idad|eza|ismo|ista|oso)$/, '', 'o', 'a', 'e'],
  [/^(?:des|in|im|anti)(?=.{6})/, ''],
]);

export function difficultySource(): DifficultySource {
  const plain = new Set(readRows('traits/es.tsv').flat());
  return {
    coefficients,
    bases,
    measures: (lemma) => ({
      plain: Number(plain.has(lemma)),
      plainBase: Number(bases(lemma).some((base) => plain.has(base))),
      verb: Number(/[aeií]r$/.test(lemma)),
    }),
  };
}
