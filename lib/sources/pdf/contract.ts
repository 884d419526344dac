/** A stretch of a passage's text that stands, character for character, in one item of a page's text content. */
export interface PdfRun {
  /** From 1, as in pdf.js. */
  page: number;
  /** Index among the page's items that have a `str`, which is also the index into a text layer's `textDivs`. */
  item: number;
  itemOffset: number;
  /** Where the stretch starts in the passage's text. */
  offset: number;
  length: number;
}

/**
 * A paragraph, heading, caption or cell as a person reads it. A hyphen at a line's end stays as "-\n", for the
 * analysis to mend once it knows the language.
 */
export interface PdfPassage {
  text: string;
  runs: PdfRun[];
}

/** The options with which the text layer reads a page. Offsets hold only for text read with the same ones. */
export const TEXT_CONTENT_OPTIONS = { includeMarkedContent: true, disableNormalization: true };

/** A PDF's running text, without running heads, page numbers, formulas and the bibliography. */
export interface PdfText {
  /**
   * The passages of one page in reading order. Every word of the document is in exactly one passage: a word that is
   * hyphenated across pages belongs to the earlier page, whose last passage then has a run on the next.
   */
  passagesOf(page: number): Promise<PdfPassage[]>;
  /** Most of those passages, and sooner: it reads no other page, and leaves out what one is likely to change. */
  draftOf(page: number): Promise<PdfPassage[]>;
}
