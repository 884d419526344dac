/** Cuts text in the Latin alphabet into words, punctuation and things that only look like words. */

export interface Token {
  kind: 'word' | 'punctuation' | 'number' | 'code';
  /** UTF-16 offsets into the text as it was given. */
  start: number;
  end: number;
  /** For a word: composed, without ligatures or invisible characters, in its own case. */
  text: string;
  /** `text` in lower case. */
  form: string;
  /** The hyphen or apostrophe that directly follows a word or number and, for a hyphen, ties it to the next token. */
  tie: '' | '-' | "'";
}

/** An unbroken run of more characters than this is data, not language, and is skipped whole. */
export const LONGEST_RUN = 100;

// Ranges, not \p{…} classes, which take milliseconds each to compile in a worker that has just started.
const LETTER = 'A-Za-zÀ-ÖØ-öø-ɏḀ-ỿﬀ-ﬆ';
const ACCENT = '\\u0300-\\u036f';
const INVISIBLE = '\\u00ad\\u200b-\\u200f\\u2060\\ufeff';
/** Digits, and the Greek and Cyrillic letters that make a symbol of a word: H2O, TGFβ. */
const SYMBOLIC = '0-9₀-₉µªº\\u0370-\\u052f';
const ATOM = `${ACCENT}${LETTER}${SYMBOLIC}`;
const HYPHENS = '-‐‑';
const APOSTROPHES = "'’ʼ´`‘";

/* eslint-disable no-misleading-character-class -- accents and joiners are meant to match on their own */
const RUN = new RegExp(`[${HYPHENS}${ATOM}${INVISIBLE}${APOSTROPHES}_@#./\\\\:=?&%+~$]+|[!-~¡¿«»“”„–—…•·]`, 'g');
const PIECE = new RegExp(`[${ATOM}](?:[${ATOM}${INVISIBLE}]*[${ATOM}])?|[^${INVISIBLE}]`, 'g');
const STARTS_ATOM = new RegExp(`^[${ATOM}]`);
const WORD = new RegExp(`^[${LETTER}][${ACCENT}${LETTER}${INVISIBLE}]*$`);
const INVISIBLES = new RegExp(`[${INVISIBLE}]`, 'g');
/* eslint-enable no-misleading-character-class */
const PLAIN_WORD = /^[A-Za-z]+$/;
/** Addresses, handles, tags, paths, identifiers, file names, dotted abbreviations and encoded data. */
const CODE =
  /[@\\=]|[^_]_+[^_]|__|:\/\/|\w::\w|^[#$][a-z]|^[.~]*\/\w|^\.[a-z]|\w\.[a-z]|\b[A-Z][a-z]?\.[A-Z]\b|\w\.[A-Z]{2}|^(?=.*[a-z]\d)(?=.*\d[a-zA-Z]).*[+/]/;

export function spellingOf(written: string): string {
  return written.replace(INVISIBLES, '').normalize('NFKC');
}

export function scan(passage: string): Token[] {
  const tokens: Token[] = [];
  const add = (kind: Token['kind'], start: number, written: string, text = written): void => {
    tokens.push({ kind, start, end: start + written.length, text, form: text.toLowerCase(), tie: '' });
  };

  RUN.lastIndex = 0;
  for (let match; (match = RUN.exec(passage));) {
    const run = match[0];
    const start = match.index;
    if (run.length > LONGEST_RUN) continue;
    if (passage.startsWith('()', start + run.length)) add('code', start, run);
    else if (PLAIN_WORD.test(run)) add('word', start, run);
    else if (CODE.test(run)) {
      add('code', start, run);
      if (/[a-z]{2}\.$/.test(run)) add('punctuation', start + run.length - 1, '.');
    } else addPieces(run, start);
  }
  return tokens;

  function addPieces(run: string, start: number): void {
    PIECE.lastIndex = 0;
    let atom: Token | undefined;
    for (let match; (match = PIECE.exec(run));) {
      const piece = match[0];
      const at = start + match.index;
      if (STARTS_ATOM.test(piece)) {
        if (WORD.test(piece)) add('word', at, piece, spellingOf(piece));
        else add(/^\d/.test(piece) ? 'number' : 'code', at, piece);
        atom = tokens.at(-1);
        continue;
      }
      if (atom && APOSTROPHES.includes(piece)) atom.tie = "'";
      else if (atom && HYPHENS.includes(piece) && run[match.index + 1] !== '-') atom.tie = '-';
      else add('punctuation', at, piece);
      atom = undefined;
    }
  }
}
