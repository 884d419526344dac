import { createRequire } from 'node:module';
import { readHunspell } from '../../../scripts/packs/hunspell';
import { append } from '../../../scripts/packs/sources';
import { encodeWordList, type WeightedReading } from '../../../scripts/packs/word-list';
import { readWordfreq } from '../../../scripts/packs/wordfreq';
import { readWordNet } from '../../../scripts/packs/wordnet';
import { DICTIONARY_SHARDS, type StoredEntry } from '../alphabetic/dictionary';
import type { PackFiles } from '../contract';
import { encodeShards } from '../shards';

const lemmatize = createRequire(import.meta.url)('wink-eng-lite-web-model/dist/lemmatize.js');

export async function build(): Promise<PackFiles> {
  const frequencies = readWordfreq('en');
  const wordNet = readWordNet();
  const spelled = new Set([...readHunspell('dictionary-en')].flatMap(({ forms }) => forms.map(({ form }) => form)));
  const readings = new Map<string, WeightedReading[]>();
  for (const form of frequencies.keys()) {
    if (form.endsWith("'s")) continue;
    for (const [pos, tag] of [
      ['noun', 'NOUN'],
      ['verb', 'VERB'],
      ['adjective', 'ADJ'],
      ['adverb', 'ADV'],
    ] as const) {
      const sensesOf = (lemma: string): { count: number }[] =>
        wordNet.get(lemma)?.filter((sense) => sense.pos === pos && !sense.proper) ?? [];
      for (const lemma of new Set([form, lemmatize(form, tag, { hasSamePOS: (word: string) => sensesOf(word)[0] })])) {
        const weight = sensesOf(lemma).reduce((sum, { count }) => sum + count + 1, 0);
        if (weight && lemma.length > 1) append(readings, form, { lemma, pos, weight });
      }
    }
    if (spelled.has(form) && !readings.has(form)) append(readings, form, { lemma: form, pos: 'other', weight: 1 });
  }
  const names = new Set([...spelled].filter((form) => /^[A-Z][a-z]+$/.test(form)).map((form) => form.toLowerCase()));
  const entries = new Map<string, StoredEntry>();
  for (const [word, senses] of wordNet) entries.set(word, [senses.map(({ pos, gloss }) => [pos, gloss])]);
  return {
    ...encodeWordList({ frequencies, readings, names, rarestUnlisted: 2.2 }),
    ...(await encodeShards(DICTIONARY_SHARDS, entries)),
  };
}
