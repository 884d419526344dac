/** For a word that no source defines, the English word that it resembles. Its gloss says that this is a guess. */
import type { StoredSense } from '../../lib/language/alphabetic/dictionary';
import { readWordNet } from './wordnet';

/** Shorter words resemble English ones by chance. */
const SHORTEST = 7;
const LONGEST_DEFINITION = 70;

export type EndingRules = [ending: RegExp, ...replacements: string[]][];

export function replaceEndings(word: string, rules: EndingRules): string[] {
  return rules.flatMap(([ending, ...replacements]) =>
    ending.test(word) ? replacements.map((by) => word.replace(ending, by)) : [],
  );
}

/** Spelling without the differences that say nothing: accents, doubled letters, `ph` for `f`. */
function skeleton(word: string): string {
  const letters = word.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ph', 'f').replaceAll('y', 'i');
  return letters
    .replace(/(?<=[tr])h/g, '')
    .replace(/^e(?=s[ptc])/, '')
    .replace(/(.)\1/g, '$1');
}

export function cognateFinder(rules: EndingRules): (lemma: string, kinds: string[]) => StoredSense | undefined {
  const english = new Map([...readWordNet()].map(([word, senses]) => [skeleton(word), { word, senses }]));
  return (lemma, kinds) => {
    if (lemma.length < SHORTEST) return undefined;
    for (const candidate of [...replaceEndings(lemma, rules), lemma]) {
      const { word, senses } = english.get(skeleton(candidate)) ?? {};
      const sense = senses?.find(({ pos, proper }) => !proper && kinds.includes(pos));
      if (!sense) continue;
      const definition = sense.gloss.split(';')[0]!;
      return [sense.pos, `probably “${word}”${definition.length <= LONGEST_DEFINITION ? ` (${definition})` : ''}`];
    }
    return undefined;
  };
}
