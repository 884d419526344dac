/** A shorter string is one slip away from too many words. */
const SHORTEST_SLIP = 6;
const LONGEST_SLIP = 16;

/** `sooooo`, and a letter that is doubled, undoubled or swapped with the next: `recomend`, `releif`. */
export function respellings(form: string): string[] {
  if (/(.)\1\1/.test(form)) return ['$1$1', '$1'].map((kept) => form.replace(/(.)\1{2,}/g, kept));
  if (form.length < SHORTEST_SLIP || form.length > LONGEST_SLIP) return [];
  const candidates: string[] = [];
  // The first letter is seldom wrong, and a change to the last makes another word.
  for (let at = 1; at < form.length - 1; at++) {
    const [head, letter, next, tail] = [form.slice(0, at), form[at]!, form[at + 1]!, form.slice(at + 2)];
    if (letter === next) candidates.push(head + letter + tail);
    else candidates.push(head + letter + letter + next + tail, head + next + letter + tail);
  }
  return candidates;
}
