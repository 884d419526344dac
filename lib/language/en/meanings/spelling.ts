/** An unlisted word as it is, and then as American science would spell it: `haemodynamic`, `randomisation`. */
export function americanSpellings(word: string): Set<string> {
  return new Set([word, word.replace(/[ao]e(?=[a-z]{2})/g, 'e').replace(/(?<=\w\w[iy])s(?=e|ing|a[tb])/, 'z')]);
}
