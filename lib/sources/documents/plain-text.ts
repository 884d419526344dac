import { type DocumentText, proseOf } from './document';

/** A shorter line is a heading or the end of a paragraph, unless the next one plainly goes on from it. */
const WRAPPED_LINE_LENGTH = 45;

/** Takes a line a paragraph, and lines wrapped by hand or by copying from a PDF, alike. */
export function readPlainText(text: string): DocumentText {
  const paragraphs: string[][] = [];
  let previous = '';
  for (const line of text.split(/\r\n?|[\n\f]/).map((untrimmed) => untrimmed.trim())) {
    const isOpen = previous !== '' && !/[.!?:。！？]["”')]?$/.test(previous.slice(-2));
    if (line && isOpen && (previous.length >= WRAPPED_LINE_LENGTH || /^\p{Ll}/u.test(line))) {
      // The analysis mends "-\n", and Chinese has no spaces to put back.
      const joint = previous.endsWith('-') ? '\n' : /\p{Script=Han}/u.test(previous.at(-1)!) ? '' : ' ';
      paragraphs.at(-1)!.push(joint, line);
    } else paragraphs.push([line]);
    previous = line;
  }
  return proseOf(paragraphs.map((lines) => lines.join('')));
}
