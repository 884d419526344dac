const TONE_MARKS = ['', '\u0304', '\u0301', '\u030c', '\u0300', ''];

/** "nu:3" to "nǚ". The mark goes on a or e, on the o of ou, and otherwise on the last vowel. */
export function markTone(syllable: string): string {
  const [, letters = syllable, tone = '0'] = /^(.+)([1-5])$/.exec(syllable) ?? [];
  const spelled = letters.replace('u:', 'ü');
  const vowel = /[ae]|o(?=u)|[iouü](?![aeiouü])|^[mn](?=g?$)/i;
  return spelled.replace(vowel, `$&${TONE_MARKS[Number(tone)]}`).normalize();
}

/** CC-CEDICT's "na3 r5" to "nǎr". Syllables stay apart, so that each can be matched with its character. */
export function markTones(pinyin: string): string {
  return pinyin
    .split(' ')
    .map(markTone)
    .join(' ')
    .replace(/ r(?= |$)/g, 'r');
}
