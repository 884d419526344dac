/** `en` from `en-GB` or `EN_us`, and nothing from a tag that names no language. */
export function primaryLanguage(tag: string | null | undefined): string | undefined {
  return /^[a-z]{2,3}(?![a-z])/.exec(tag?.trim().toLowerCase() ?? '')?.[0];
}
