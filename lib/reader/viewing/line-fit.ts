import type { TextItem } from 'pdfjs-dist/types/src/display/api';
import { UNSPACED } from '../../sources/pdf/line-text';

/** In ems, in the font that gives a text layer its spaces. */
export const SPACE_WIDTH = 569 / 2048;
/** Beyond this many ems a typesetter spaces the letters too, for which stretching stands in. */
const MOST_WORD_SPACING = 0.15;
/** pdf.js makes up a space wherever two characters stand more than this far apart. */
const WIDEST_PITCH = 1.102;
const WITHOUT_REAL_SPACES = new RegExp(`^[${UNSPACED} ]+$`, 'u');

/** How to set a line so that its words stand on their print, given the stretch that makes the whole line fit. */
export function fitLine(
  { str, width, transform: [a, b, c, d] }: Pick<TextItem, 'str' | 'width' | 'transform'>,
  wholeStretch: number,
): { wordSpacing: number; stretch: number } | undefined {
  const spaces = str.split(' ').length - 1;
  if (!wholeStretch || spaces === 0 || spaces === str.length) return undefined;
  const em = Math.hypot(c, d);
  const condensed = Math.hypot(a, b) / em;
  /** The ems to add to each space, if the letters are to be stretched by this much. */
  const spacingAt = (stretch: number): number => (width / stretch - width / wholeStretch) / spaces / em;
  // Chinese is justified by spacing its characters, and an alphabet by widening its spaces.
  const wordSpacing = WITHOUT_REAL_SPACES.test(str)
    ? Math.max(-SPACE_WIDTH, spacingAt(condensed * WIDEST_PITCH))
    : Math.max(-MOST_WORD_SPACING, Math.min(MOST_WORD_SPACING, spacingAt(condensed)));
  return { wordSpacing, stretch: width / (width / wholeStretch + wordSpacing * spaces * em) };
}
