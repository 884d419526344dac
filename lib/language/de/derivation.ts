import type { Reading } from '../alphabetic/form-record';
import { type KnownWords, splitCompound } from './compounds';
import { withParticle } from './separable-verbs';

/** Readings of a form that no dictionary lists: an old spelling, a feminine noun, a compound or a particle verb. */
export function deriveGerman(form: string, known: KnownWords): Reading[] {
  const respelled = known.readingsOf(form.replaceAll('ß', 'ss'));
  if (respelled.length > 0) return respelled;
  const masculine = /(?<=er|ist|ent|ant|or)in(?:nen)?$/.exec(form);
  const person = masculine && known.readingsOf(form.slice(0, masculine.index)).find(({ pos }) => pos === 'noun');
  if (person) return [{ lemma: `${person.lemma}in`, pos: 'noun' }];
  return [withParticle(form, known.readingsOf), splitCompound(form, known)?.reading].filter((reading) => !!reading);
}
