/** The sample as files, by name. */
import { PDFDocument, StandardFonts } from 'pdf-lib';
import { ARTICLE, BOOKMARKS, PAPER, type SampleText } from './texts';

const STYLE = `
:root { color-scheme: light dark }
body { display: flex; flex-wrap: wrap; gap: 24px 56px; justify-content: center; margin: 48px 24px }
article { max-width: 620px; font: 19px/1.65 Charter, Georgia, serif }
h1 { margin-top: 0; font-size: 34px; line-height: 1.15 }
aside { width: 250px; height: fit-content; padding: 4px 20px; border-radius: 12px; background: #8882; font: 14px/1.5 system-ui, sans-serif }
aside ol { padding-left: 18px } aside li { margin-bottom: 10px }`;

const GUIDE = `<aside><h3>Try it</h3><ol>
<li>Rest the pointer on a marked word to read its meaning.
<li>Click a marked word that you know.
<li>Click a plain word to start learning it.
<li>Do the same <a href="${PAPER.file}">in a PDF</a>.
<li>Open Wordlight from the extensions button to see how hard this text is, and which bookmark to read next.
</ol></aside>`;

function pageOf(text: SampleText): string {
  const paragraphs = text.paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join('');
  const article = `<article><h1>${text.title}</h1>${paragraphs}</article>`;
  return `<!doctype html><html lang="en"><title>${text.title}</title><style>${STYLE}</style>${article}${text === ARTICLE ? GUIDE : ''}`;
}

async function pdfOf({ title, paragraphs }: SampleText): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  pdf.setTitle(title);
  const page = pdf.addPage();
  page.drawText(title, { x: 72, y: 750, size: 20, font: await pdf.embedFont(StandardFonts.TimesRomanBold) });
  const font = await pdf.embedFont(StandardFonts.TimesRoman);
  paragraphs.forEach((paragraph, at) => {
    page.drawText(paragraph, { x: 72, y: 712 - at * 82, size: 12, lineHeight: 17, maxWidth: 450, font });
  });
  return pdf.save();
}

export async function sampleFiles(): Promise<Record<string, string | Uint8Array>> {
  return {
    ...Object.fromEntries(BOOKMARKS.map((text) => [text.file, pageOf(text)])),
    [PAPER.file]: await pdfOf(PAPER),
  };
}
