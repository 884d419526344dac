/** Repairs the words that typesetting broke. Every repair keeps the text's length, so offsets into it still hold. */
import type { Lexicon } from '../language/contract';

const SOFT_HYPHENS = '\u00ad\u00ad';

export function mend(text: string, lexicon: Lexicon): string {
  if (!text.includes('-\n')) return text;
  return text.replace(/-\n(?<=(\p{L}{1,40})-\n)(?=(\p{L}{1,40}))/gu, (hyphen, head: string, tail: string) => {
    const isWord = (form: string): boolean => lexicon.isWord(form.normalize('NFKC').toLowerCase());
    return isWord(head + tail) || !isWord(head) || !isWord(tail) ? SOFT_HYPHENS : hyphen;
  });
}
