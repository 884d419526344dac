import { byAffixes, type DifficultySource } from '../../../scripts/packs/traits/measures';

const bases = byAffixes([
  [/(?:ung|bar|er)$/, 'en'],
  [/(?:heit|igkeit|keit|schaft|los|voll|haft)$/, ''],
  [/(?<=er|ist|ent|or)in$/, ''],
  [/^un/, ''],
]);

export function difficultySource(): DifficultySource {
  // Derivation often turns a noun, whose lemma has a capital, into another part of speech, or the reverse.
  return {
    bases: (lemma) =>
      bases(lemma.toLowerCase()).flatMap((base) => [base, base.replace(/./, (first) => first.toUpperCase())]),
  };
}
