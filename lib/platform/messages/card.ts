/** What the word card asks for. */
import type { Explanation } from '../../explain/explanation';
import { message } from './define';
import { sightingSchema } from './words';

export interface WordCardData extends Explanation {
  /** The corrections that the user can make here: a lemma for this form, or each other way to cut the text. */
  fixes: { form: string; cuts: string[][] };
}

export const cardMessages = {
  'word.explain': message('anyone', sightingSchema).replies<WordCardData>(),
};
