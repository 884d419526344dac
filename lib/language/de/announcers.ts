/** Every German noun has a capital, so it is the word before that tells `Herr Schäfer` from `ein Schäfer`. */
import type { Word } from '../alphabetic/grammar';
import type { WordList } from '../alphabetic/word-list';

/** The definite article is not among them, since it stands before many names: `die Schweiz`, `der Rhein`. */
const DETERMINER = /^(?:(?:[dkms]?ein|unser)(?:e[mnrs]?)?|(?:dies|jed|ihr)e[mnrs]?)$/;
const TITLE =
  /(?:minister|kanzler|präsident|chef|sprecher|trainer|bürgermeister|sekretär)(?:in)?$|^(?:herrn?|frau|familie|firma|namen|namens|professor|professorin)$/;

/** `Bayerns` and `Frankfurter` describe a noun. `Klaus` and `Walter` only end as they do. */
function describes({ form }: Word, words: WordList): boolean {
  const stem = form.replace(/s$|er$/, '');
  return stem !== form && stem.length > 3 && words.frequency(stem) >= words.frequency(form);
}

export function announces(before: Word, words: WordList): 'name' | 'noun' | undefined {
  const { form, reading, name, text } = before;
  if (DETERMINER.test(form) || (reading.pos === 'adjective' && text === form && /e[mnrs]?$/.test(form))) return 'noun';
  return TITLE.test(form) || (name && text !== text.toUpperCase() && !describes(before, words)) ? 'name' : undefined;
}
