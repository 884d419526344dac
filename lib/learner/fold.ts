/** The spelling that a search compares: without case or accents. */
export function fold(text: string): string {
  return /^[a-z]*$/.test(text) ? text : text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
}
