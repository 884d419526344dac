/** The prose of a LaTeX source, in one pass. A command that is not listed here vanishes and leaves its arguments. */
import { type DocumentText, proseOf } from './document';

const COMMENT = /(\\.)|%.*(?:\n[ \t]*(?=\S))?/g;
const INCLUSION = /\\(?:input|include|subfile)\s*\{([^{}]{1,200})\}/g;
/** A command, a formula, or a character with a meaning. */
const TOKEN = /\\([a-zA-Z@]+)\*?|\\([^])|\$\$[^$]*\$\$|\$(?:[^$\\\n]|\\.|\n(?!\s*\n))*\$|[{}~&$]|``|''|---?/g;
const OPTION = /\s*\[[^[\]]{0,300}\]/y;

const SKIPPED_ENVIRONMENT =
  /^(?:equation|align(?:at)?|flalign|gather|multline|eqnarray|(?:display)?math|[vV]erbatim|lstlisting|minted|algorithmic|tikzpicture|picture|forest|tabular[xy]?|longtable|thebibliography|comment|filecontents|CCSXML)\*?$/;
/** How many of a command's arguments are not prose. */
const DROPPED_ARGUMENTS: [RegExp, number][] = [
  [/^(?:new|renew)environment$/, 3],
  [/^(?:(?:new|renew|provide)command|set(?:length|counter)|addtolength|newtheorem|resizebox|mintinline)$/, 2],
  [/cite|Cite|ref$|^(?:label|url|path|doi|texttt|lstinline|ensuremath|todo|[hv]space|(?:text)?color|parbox)$/, 1],
  [/^(?:input|include\w*|subfile|bibliography\w*|addbibresource|usepackage|documentclass|\w*pagestyle)$/, 1],
  [/^(?:author|affil\w*|institut\w*|address|email|date|index|pagenumbering|selectlanguage|foreignlanguage)$/, 1],
];
const OWN_PARAGRAPH = /^(?:title|part|chapter|(?:sub)*section|(?:sub)?paragraph|caption|footnote|thanks|item|par)$/;
const ACCENTS = new Map(
  Object.entries({ '`': 0, "'": 1, '^': 2, '~': 3, '=': 4, u: 6, '.': 7, '"': 8, r: 10, H: 11, v: 12, c: 39 }),
);
const ACCENTED = /\s*(?:\{\\?([a-z])\}|\\(i)\b ?|([a-z]))/iy;
const LETTERS = new Map(Object.entries({ ss: 'ß', o: 'ø', l: 'ł', ae: 'æ', oe: 'œ', aa: 'å' }));
/** Any other symbol separates words. */
const SYMBOLS = new Map(Object.entries({ '{': '', '\\-': '', '\\/': '', '\\_': '_', '``': '“', "''": '”', '-': '-' }));

class Scanner {
  private at = 0;
  private text = '';
  /** What each open brace will end in. */
  private readonly closings: string[] = [];

  constructor(private readonly source: string) {}

  prose(): string {
    for (;;) {
      TOKEN.lastIndex = this.at;
      const token = TOKEN.exec(this.source);
      this.text += this.source.slice(this.at, token?.index);
      if (!token) return this.text.normalize();
      this.at = TOKEN.lastIndex;
      const [whole, command, symbol] = token;
      if (whole === '{') this.closings.push('');
      const meaning = whole === '}' ? (this.closings.pop() ?? '') : this.meaningOf(whole, command, symbol);
      this.text += meaning;
    }
  }

  /** The next argument in braces, or nothing if none follows. */
  argument(): string {
    while (this.take(OPTION));
    if (!this.take(/\s*\{/y)) return this.take(/\\[a-zA-Z@]+/y)?.[0] ?? '';
    const start = this.at;
    for (let depth = 1; depth > 0 && this.at < this.source.length;) {
      const character = this.source[this.at++];
      if (character === '\\') this.at++;
      else depth += character === '{' ? 1 : character === '}' ? -1 : 0;
    }
    return this.source.slice(start, this.at - 1);
  }

  private meaningOf(whole: string, command: string | undefined, symbol: string | undefined): string {
    const accent = ACCENTS.get(command ?? symbol ?? '');
    if (accent !== undefined) {
      const letter = this.take(ACCENTED)?.slice(1).join('');
      return letter ? letter + String.fromCharCode(0x300 + accent) : '';
    }
    if (command) return this.command(command);
    if (symbol === '(' || symbol === '[') this.skipPast(symbol === '(' ? '\\)' : '\\]');
    if (symbol === '\\') this.take(OPTION);
    return SYMBOLS.get(whole) ?? ' ';
  }

  private command(name: string): string {
    if (LETTERS.has(name)) return (this.take(/ /y), LETTERS.get(name)!);
    if (name === 'begin' || name === 'end') {
      const environment = this.argument();
      if (name === 'begin' && SKIPPED_ENVIRONMENT.test(environment)) this.skipPast(`\\end{${environment}}`);
      else if (name === 'begin') this.take(OPTION);
      return '\n\n';
    }
    if (name === 'iffalse') this.take(/[^]*?(?:\\(?:fi|else)\b|$)/y);
    if (name === 'verb' || name === 'lstinline') this.take(/([^\s{[]).{0,200}?\1/y);
    if (name === 'def' && this.take(/[^{\n]{0,100}/y)) this.argument();
    const dropped = DROPPED_ARGUMENTS.find(([names]) => names.test(name))?.[1] ?? 0;
    for (let count = 0; count < dropped; count++) this.argument();
    if (dropped > 0) return ' ';
    this.take(OPTION);
    if (!OWN_PARAGRAPH.test(name)) return this.source[this.at] === '{' ? '' : ' ';
    if (this.take(/\s*\{/y)) this.closings.push('\n\n');
    return '\n\n';
  }

  private take(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.at;
    const match = sticky.exec(this.source);
    if (match) this.at = sticky.lastIndex;
    return match;
  }

  private skipPast(end: string): void {
    const found = this.source.indexOf(end, this.at);
    this.at = found < 0 ? this.source.length : found + end.length;
  }
}

/** Replaces each `\input` and its like by what `include` gives for the file's name. */
export function withInclusions(source: string, include: (name: string) => string): string {
  return source.replace(COMMENT, '$1').replace(INCLUSION, (_, name: string) => `\n\n${include(name.trim())}\n\n`);
}

export function readLatex(commented: string): DocumentText {
  const source = commented.replace(COMMENT, '$1');
  const titleAt = source.search(/(?<=\\title)\s*[{[]/);
  const title = titleAt < 0 ? '' : new Scanner(new Scanner(source.slice(titleAt)).argument()).prose();
  const start = Math.max(0, source.indexOf('\\begin{document}'));
  const end = source.lastIndexOf('\\end{document}');
  const prose = new Scanner(source.slice(start, end < 0 ? undefined : end)).prose();
  const paragraphs = prose.split(/\n[ \t]*\n/).map((paragraph) => paragraph.replace(/\s+/g, ' '));
  return proseOf(paragraphs, title.trim().split('\n\n')[0]);
}
