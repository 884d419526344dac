import type { Reading } from '../alphabetic/form-record';
import type { PartOfSpeech } from '../contract';
import { type KnownWords, splitCompound } from './compounds';
import { withParticle } from './separable-verbs';

const INFLECTIONS: [RegExp, PartOfSpeech][] = [
  [/s$/, 'noun'],
  [/es$/, 'noun'],
  [/(?<=e[lr]?)n$/, 'noun'],
  [/en?$/, 'noun'],
  [/e[mnrs]?$/, 'adjective'],
];

/** Readings of an unlisted form: an old spelling, a feminine noun, a rare inflection, a compound or a particle verb. */
export function deriveGerman(form: string, known: KnownWords): Reading[] {
  // `Brandenburgs` and `Nordkaukasus` are names, whatever they could be cut into.
  const stem = form.replace(/^(?:nord|süd|ost|west)+|s$/g, '');
  if (stem.length > 4 && known.isName(stem)) return [];
  const respelled = known.readingsOf(form.replaceAll('ß', 'ss'));
  if (respelled.length > 0) return respelled;
  const masculine = /(?<=er|ist|ent|ant|or)in(?:nen)?$/.exec(form);
  const person = masculine && known.readingsOf(form.slice(0, masculine.index)).find(({ pos }) => pos === 'noun');
  if (person) return [{ lemma: `${person.lemma}in`, pos: 'noun' }];
  const inflected = INFLECTIONS.flatMap(([ending, pos]) => {
    const cut = form.replace(ending, '');
    const readings = cut === form || cut.length < 4 ? [] : known.readingsOf(cut);
    return readings.filter((reading) => reading.pos === pos).slice(0, 1);
  });
  if (inflected.length > 0) return inflected;
  const compound = splitCompound(form, known) ?? splitCompound(form.replace(/(?<=e[lr]?)n$|e?s$/, ''), known);
  return [withParticle(form, known.readingsOf), compound?.reading].filter((reading) => !!reading);
}
