/** What an element means for the text around it, as far as its markup tells. */

/**
 * - `block` starts and ends a passage, and `inline` lets a word run through it.
 * - `break` ends a passage, and `gap` only ends a word. Neither is read.
 * - `absent` is not read, and the word goes on after it.
 */
export type Role = 'block' | 'inline' | 'break' | 'gap' | 'absent';

/** Marks our own element, which holds the card and notices. */
export const HOST_ATTRIBUTE = 'data-wordlight';

function roles(role: Role, names: string): [string, Role][] {
  return names.split(' ').map((name) => [name, role]);
}

const BY_NAME = new Map([
  ...roles('absent', 'head script style noscript template link meta title rt rp wbr'),
  ...roles('break', 'br hr textarea iframe frame object embed video audio canvas'),
  ...roles('gap', 'code kbd samp tt var math mjx-container svg img picture input select progress meter'),
]);

/** Editors and code viewers that draw their text in ordinary elements, and typeset formulas. */
const NOT_PROSE =
  /(?:^|\s)(?:monaco-editor|CodeMirror|cm-editor|ace_editor|blob-code|react-code-lines|hljs|prettyprint|katex|MathJax\w*)(?:\s|$)/;

const PRE_SAMPLE_LENGTH = 3000;

/** Mailing lists, RFCs and plain-text files set prose in `pre`. It has long runs of words and few symbols. */
function holdsProse(pre: Element): boolean {
  const sample = pre.textContent.slice(0, PRE_SAMPLE_LENGTH);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const inSentences = count(/(?:\p{L}+[,.]? ){5}|\p{Script=Han}{6}/gu) * 25;
  return inSentences > count(/\p{L}/gu) / 4 && count(/[{}=;$\\_]|\(\)/g) < sample.length / 100;
}

/** The role that the markup settles. For the rest, layout decides between block and inline. */
export function markupRole(element: Element): Role | undefined {
  const name = element.localName;
  const role = BY_NAME.get(name);
  if (role) return role;
  if (name === 'pre' && element.ownerDocument.contentType !== 'text/plain' && !holdsProse(element)) return 'break';
  if (!element.hasAttributes()) return undefined;
  if (element.hasAttribute(HOST_ATTRIBUTE)) return 'absent';
  const editable = element.getAttribute('contenteditable');
  if (editable !== null && editable !== 'false') return 'break';
  if (element.getAttribute('role') === 'textbox') return 'break';
  return NOT_PROSE.test(element.getAttribute('class') ?? '') ? 'gap' : undefined;
}

export function isFrame({ localName }: Element): boolean {
  return localName === 'iframe' || localName === 'frame' || localName === 'object' || localName === 'embed';
}

/** Footnote marks and indices touch a word without being part of it. */
export function standsApart(element: Element): boolean {
  return element.localName === 'sup' || element.localName === 'sub';
}
