/**
 * A term is what gets a verdict: a lemma or, for a form that does not show its lemma, both, as in `go\twent`. A text's
 * profile counts terms, so that its density agrees with its marks.
 */
const SEPARATOR = '\t';
const LATIN = /^[a-zà-ÿ]+$/;
const SHORTEST_STEM = 3;

const plain = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '');

/** Whether a form has lost its lemma's stem, like `went` or `mice` and unlike `tried` or `Häuser`. */
function isIrregular(lemma: string, form: string): boolean {
  const stem = lemma.slice(0, Math.max(2, Math.min(SHORTEST_STEM, lemma.length - 1))).toLowerCase();
  if (form.includes(stem) || lemma.includes(form.slice(0, SHORTEST_STEM))) return false;
  return LATIN.test(form) && !plain(form).includes(plain(stem));
}

export function termFor(lemma: string, form: string): string {
  return form !== lemma && isIrregular(lemma, form) ? lemma + SEPARATOR + form : lemma;
}

export function lemmaOfTerm(term: string): string {
  const end = term.indexOf(SEPARATOR);
  return end < 0 ? term : term.slice(0, end);
}

export function formOfTerm(term: string): string | undefined {
  return term.split(SEPARATOR)[1];
}
