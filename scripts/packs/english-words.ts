import { readHunspell } from './hunspell';

/** Every form in the American spelling dictionary, in its own case, apart from possessives. */
export function readEnglishSpellings(): Set<string> {
  const forms = [...readHunspell('dictionary-en')].flatMap(({ forms }) => forms.map(({ form }) => form));
  return new Set(forms.filter((form) => /^\p{L}+$/u.test(form)));
}

/** The names among those forms, in lower case. People and places have much the same names in other languages. */
export function namesAmong(spellings: Iterable<string>): string[] {
  return [...spellings].filter((form) => /^\p{Lu}\p{L}*\p{Ll}$/u.test(form)).map((form) => form.toLowerCase());
}
