/** Repairs the words that typesetting broke. Every repair keeps the text's length, so offsets into it still hold. */
import type { Lexicon } from '../language/contract';

/** What PDF fonts without a character map yield for a ligature, and the letters that Word's fonts misname theirs by. */
const JUNK = '\\u0000-\\u0008\\u000b\\u000c\\u000e-\\u001f\\ue000-\\uf8ff\\ufffd↵ƟƩŌƫ';
const LIGATURES = ['ﬁ', 'ﬀ', 'ﬂ', 'ﬃ', 'ﬄ'];
const UNENCODED_LIGATURES = ['ti', 'tt', 'ft', 'tti', 'th', 'fj'];
const COMBINING: Record<string, string> = {
  '´': '\u0301',
  '`': '\u0300',
  ˆ: '\u0302',
  '˜': '\u0303',
  '¨': '\u0308',
  '˚': '\u030a',
  ˇ: '\u030c',
  '¸': '\u0327',
};
const ACCENTS = Object.keys(COMBINING).join('');

/** The bound keeps time linear. */
const LONGEST_WORD = 64;
const HALF = `[\\p{L}\\p{M}${JUNK}]{1,${LONGEST_WORD}}`;
const LINE_END_HYPHEN = new RegExp(`-\\n(?<=(${HALF})-\\n)(?=(${HALF}))`, 'gu');
const DAMAGE = new RegExp(`[${JUNK}${ACCENTS}]`);
const WORD = new RegExp(`[\\p{L}\\p{M}\\u00ad${JUNK}${ACCENTS}]+`, 'gu');
const JUNK_CHARACTERS = new RegExp(`[${JUNK}]`, 'g');
const JUNK_INSIDE = new RegExp(`\\p{Ll}[${JUNK}]+\\p{L}|[ƟƩƫ]`, 'u');
const ACCENT_THEN_LETTER = new RegExp(`([${ACCENTS}])(\\p{L})`, 'gu');
const LETTER_THEN_ACCENT = new RegExp(`(\\p{L})([${ACCENTS}])`, 'gu');
const LOOSE_ACCENT = new RegExp(`[${ACCENTS}]`);
/** Endings that are words too, but are not written after a hyphen. */
const SUFFIX = /^(?:ables?|ability|ably|ally|ages?|less|ness|ments?|ship|hood)$/;
/** Analysers skip these within a word. */
const SOFT_HYPHENS = '\u00ad\u00ad';

export function mend(text: string, lexicon: Lexicon): string {
  const joined = text.includes('-\n')
    ? text.replace(LINE_END_HYPHEN, (hyphen, head: string, tail: string) =>
        isOneWord(head, tail, lexicon) ? SOFT_HYPHENS : hyphen,
      )
    : text;
  if (!DAMAGE.test(joined)) return joined;
  return joined.replace(WORD, (word) =>
    word.length <= LONGEST_WORD && DAMAGE.test(word) ? withAccents(withLigatures(word, lexicon), lexicon) : word,
  );
}

function formOf(word: string): string {
  return word.replaceAll('\u00ad', '').normalize('NFKC').toLowerCase();
}

/** Whether a hyphen at a line's end is the typesetter's, and not the author's. */
function isOneWord(writtenHead: string, writtenTail: string, lexicon: Lexicon): boolean {
  const [head, tail] = [formOf(writtenHead), formOf(writtenTail)];
  if (/\p{Lo}/u.test(head + tail)) return false;
  const whole = head + tail;
  // "non-English", "BERT-based" and "E-mail", but "Mc-Donald".
  const caseChanges = /^\p{Lu}\p{Ll}|^\p{Lu}+$/u.test(writtenTail)
    ? /\p{Ll}$/u.test(writtenHead) || /\p{Ll}/u.test(writtenTail)
    : /\p{Lu}$/u.test(writtenHead);
  const rarerHalf = Math.min(lexicon.frequency(head), lexicon.frequency(tail));
  if (caseChanges) return lexicon.frequency(whole) > Math.max(0, rarerHalf - 1);
  if (lexicon.isWord(whole)) return true;
  // Typesetters leave no single letter behind.
  if (head.length === 1 || tail.length === 1) return false;
  // Frequency lists hold rare words such as "cardioversion", but also a trace of "wellknown".
  if (lexicon.frequency(whole) > Math.max(0, rarerHalf - 2.5)) return true;
  if (SUFFIX.test(tail)) return true;
  // Hardly any word ends in a syllable that is a long word itself, so even an unlisted head is whole before one.
  const longTail = tail.length >= 5 && lexicon.isWord(tail);
  if (longTail && lexicon.frequency(tail) > 4 && head.length >= 5 && !head.endsWith('o')) return false;
  const isFree = (half: string): boolean => lexicon.isWord(half) && (half.length > 3 || lexicon.frequency(half) > 4.5);
  return !(isFree(tail) && (isFree(head) || (longTail && lexicon.isWord(head))));
}

/** A word that cannot be read is blanked, so that its fragments are not taken for words. */
function withLigatures(word: string, lexicon: Lexicon): string {
  if (!word.match(JUNK_CHARACTERS) || !/[a-z]/i.test(word) || /\p{Lo}/u.test(word)) return word;
  const inside = JUNK_INSIDE.test(word);
  // At a word's edge the character may be no ligature at all, but an icon or a bullet.
  const [likeliest] = [...LIGATURES, ...UNENCODED_LIGATURES, ...(inside ? [] : [''])]
    .map((ligature) => ({ ligature, form: formOf(word.replace(JUNK_CHARACTERS, ligature)) }))
    .filter(({ form }) => form.length > 1 && lexicon.isWord(form))
    .sort((a, b) => lexicon.frequency(b.form) - lexicon.frequency(a.form));
  if (likeliest?.ligature.length === 1) return word.replace(JUNK_CHARACTERS, likeliest.ligature);
  return inside || likeliest?.ligature ? ' '.repeat(word.length) : word;
}

/** TeX draws an accent before its letter, and some programs draw it after. */
function withAccents(word: string, lexicon: Lexicon): string {
  // Backticks around code, and the acute that some type for an apostrophe.
  if (/^`|[^e]`$|s´$|´(?:[stdm]|ll|re|ve)$/.test(word) && word !== '`a') return word;
  const accented = (letter: string, accent: string): string | undefined => {
    const pair = (letter === 'ı' ? 'i' : letter) + COMBINING[accent];
    return pair.normalize('NFC').length === 1 ? pair : undefined;
  };
  const readings = [
    word.replace(ACCENT_THEN_LETTER, (pair, accent: string, letter: string) => accented(letter, accent) ?? pair),
    word.replace(LETTER_THEN_ACCENT, (pair, letter: string, accent: string) => accented(letter, accent) ?? pair),
  ].filter((reading) => !LOOSE_ACCENT.test(reading));
  const known = readings.find((reading) => lexicon.frequency(formOf(reading)) > 0);
  // "l´eau" and "d´une" have an apostrophe, too.
  return known ?? (/^(?:[cdjlmnst]|qu)´/i.test(word) ? word : (readings[0] ?? word));
}
