/** Small PDFs with text exactly where a test puts it. */
import { degrees, PDFDocument, type PDFFont, StandardFonts } from 'pdf-lib';

const PAGE = { width: 612, height: 792 };
const FONTS = {
  roman: StandardFonts.TimesRoman,
  italic: StandardFonts.TimesRomanItalic,
  bold: StandardFonts.TimesRomanBold,
  code: StandardFonts.Courier,
};

/** `y` is the baseline's distance from the top. Without `x`, the text follows the one before it after `gap` points. */
export interface Drawn {
  text: string;
  x?: number;
  y: number;
  gap?: number;
  size?: number;
  font?: keyof typeof FONTS;
  /** Degrees, anticlockwise. */
  angle?: number;
}

/** Lines one below the other. */
export function column(x: number, y: number, lines: string[], style: Partial<Drawn> = {}): Drawn[] {
  return lines.map((text, index) => ({ text, x, y: y + index * 1.2 * (style.size ?? 10), ...style }));
}

/** With `rotation`, the text is drawn turned and the page turns it back, as scanners and landscape pages do. */
export async function makePdf(pages: Drawn[][], rotation: 0 | 90 | 180 | 270 = 0): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const fonts = new Map<string, PDFFont>();
  for (const [name, font] of Object.entries(FONTS)) fonts.set(name, await pdf.embedFont(font));
  const { width, height } = PAGE;
  for (const texts of pages) {
    const page = pdf.addPage(rotation % 180 ? [height, width] : [width, height]);
    page.setRotation(degrees(rotation));
    let end = 0;
    for (const { text, gap = 0, x = end + gap, y, size = 10, font: name = 'roman', angle = 0 } of texts) {
      const font = fonts.get(name)!;
      const at = { 0: [x, height - y], 90: [y, x], 180: [width - x, y], 270: [height - y, width - x] }[rotation];
      page.drawText(text, { x: at[0], y: at[1], size, font, rotate: degrees(rotation + angle) });
      // Letter by letter, because the text is drawn without the kerning that pdf-lib measures.
      end = [...text].reduce((sum, letter) => sum + font.widthOfTextAtSize(letter, size), x);
    }
  }
  return pdf.save();
}
