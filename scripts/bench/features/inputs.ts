/** What one user brings to each feature, in one language and at one size. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Lexicon } from '../../../lib/language/contract';
import { launch } from '../../browser/launch';
import { seeded } from '../../eval/statistics';
import { pageOf, paragraphsIn } from '../treebank-text';

/** In words, but for the bookmarks. */
export const USUAL = { page: 2000, pdf: 8000, writing: 20_000, list: 5000, bookmarks: 1000 };
const CARDS = 9;

/** Writes page.html, cards.html, paper.pdf, writing.txt and list.csv. */
export async function writeInputs(
  folder: string,
  { code, lexicon, data, scale }: { code: string; lexicon: Lexicon; data: string; scale: number },
): Promise<void> {
  const lemmas = [...lexicon.lemmas()];
  const random = seeded(scale);
  const drawn = (count: number): string[] =>
    Array.from({ length: count }, () => lemmas[Math.floor(random() ** 2 * lemmas.length)]!);
  const text = (words: number): string[] => paragraphsIn(code, data, words * scale, drawn(words * scale));
  const write = (name: string, content: string | Uint8Array): void => writeFileSync(join(folder, name), content);

  write('page.html', pageOf(code, text(USUAL.page)));
  write('writing.txt', text(USUAL.writing).join('\n\n'));
  const words = lemmas.slice(3000, 12_000).filter((_, at) => at % (9000 / CARDS) === 0);
  const paragraphs = paragraphsIn(code, data, USUAL.page).map((paragraph, at) =>
    paragraph.replace(' ', ` [[${words[at % CARDS]}]] `),
  );
  write('cards.html', pageOf(code, paragraphs).replace(/\[\[(.*?)\]\]/g, '<b style="white-space:nowrap">$1</b>'));

  // Every other lemma, so that the texts keep words to mark, and made-up compounds where the lexicon runs out.
  const rows = Array.from({ length: USUAL.list * scale }, (_, at) => {
    const word = lemmas[2 * at] ?? lemmas[at % 997]! + lemmas[at % lemmas.length]!;
    return `${word},${at % 10 ? 'known' : 'learning'},${code}`;
  });
  write('list.csv', ['Word,Status,Language', ...rows].join('\n'));

  const printer = await launch({ extension: null });
  const page = await printer.newPage();
  await page.setContent(pageOf(code, text(USUAL.pdf)).replace('18px/1.6', '14px/1.3'));
  write('paper.pdf', await page.pdf({ margin: { top: 60, bottom: 60, left: 60, right: 60 } }));
  await printer.close();
}
