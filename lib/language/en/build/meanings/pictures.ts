import type { Synset, WordNet } from '../../../../../scripts/packs/meanings/synsets';
import { readPackageFile } from '../../../../../scripts/packs/sources';

/** Newer emoji are missing from many systems' fonts. */
const NEWEST_VERSION = 13;
const [ANIMAL, ARTIFACT, BODY, FOOD, NATURE, PLANT] = [5, 6, 8, 13, 17, 20];
/** The WordNet fields that the emoji of each group can show. Faces, symbols and flags show no thing. */
const FIELDS_OF_GROUP: Record<number, number[]> = {
  1: [BODY],
  3: [ANIMAL, PLANT],
  4: [FOOD, ANIMAL, ARTIFACT],
  5: [ARTIFACT, NATURE],
  6: [ARTIFACT],
  7: [ARTIFACT],
};
/** Their first sense in the field is not the thing shown. */
const MISLEADING = ['link', 'battery', 'hole', 'station'];

/** An emoji for each meaning that is exactly what its label names. Its keywords would mislead. */
export function picturesOf({ senses }: WordNet): Map<Synset, string> {
  const emojis: { label: string; emoji: string; group: number; version: number }[] = JSON.parse(
    readPackageFile('emojibase-data/en/data.json'),
  );
  const pictures = new Map<Synset, string>();
  for (const { label, emoji, group, version } of emojis) {
    const sense = senses.get(label)?.find(({ synset }) => FIELDS_OF_GROUP[group]?.includes(synset.field));
    if (sense && version <= NEWEST_VERSION && !MISLEADING.includes(label)) pictures.set(sense.synset, emoji);
  }
  return pictures;
}
