/** A stretch of a passage's text that stands, character for character, in one text node. */
export interface TextRun {
  node: Text;
  nodeOffset: number;
  /** Where the stretch starts in the passage's text. */
  offset: number;
  length: number;
}

/**
 * Text that is analysed as one piece (a paragraph, heading or cell), with the way back to the screen. Runs are in
 * order and need not cover the text: a PDF's inferred spaces and its pages that are not drawn have none.
 */
export interface Passage {
  text: string;
  runs: TextRun[];
}
