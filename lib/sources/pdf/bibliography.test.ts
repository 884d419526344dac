import { describe, expect, it } from 'vitest';
import { column } from '../../../e2e/support/make-pdf';
import { PROSE, read, readPage } from '../../../e2e/support/pdf-text';

describe('the bibliography', () => {
  const entries = (y, count) =>
    Array.from({ length: count }, (_, index) => [
      { text: `[${index + 1}] A. Mason and B. Carter. 1998. Scour beneath shallow piers.`, x: 72, y: y + index * 26 },
      { text: 'Journal of Masonry, 12(3):45-67.', x: 86, y: y + index * 26 + 12 },
    ]).flat();
  const heading = (text, y) => ({ text, x: 72, y, size: 12, font: 'bold' });

  it.each(['References', '7 REFERENCES', 'Bibliographie', 'Literaturverzeichnis', 'Referencias bibliográficas'])(
    'is left out under "%s"',
    async (title) => {
      expect(await readPage([...column(72, 150, PROSE), heading(title, 200), ...entries(220, 1)])).toEqual([
        PROSE.join(' '),
      ]);
    },
  );

  it('is left out without a heading', async () => {
    expect(await readPage([...column(72, 150, PROSE), ...entries(220, 5)])).toEqual([PROSE.join(' ')]);
  });

  it('is left out under its heading even where entries name no source', async () => {
    const bare = column(72, 220, ['Mason, Scour beneath shallow piers', 'Carter, A treatise on abutments']);
    expect(await readPage([...column(72, 150, PROSE), heading('References', 200), ...bare])).toEqual([PROSE.join(' ')]);
  });

  it.each(['Appendix A', 'B Further Proofs', 'Chapter 2'])('runs over pages and ends at "%s"', async (title) => {
    const pages = await read([
      [...column(72, 150, PROSE), heading('References', 200), ...entries(220, 3)],
      entries(150, 12),
      [...entries(150, 1), heading(title, 300), ...column(72, 320, PROSE)],
      column(72, 150, PROSE),
    ]);
    expect(pages).toEqual([[PROSE.join(' ')], [], [title, PROSE.join(' ')], [PROSE.join(' ')]]);
  });

  it.each([
    ['Literatur', 'Maurer, Hans (1998): Die Brücken des Tales und ihre Erbauer. Berlin: Steinhaus.'],
    ['Références', 'Maçon, Jeanne, Les ponts de la vallée et leurs bâtisseurs, Paris, Pierrefitte, 1998.'],
    ['Bibliografía', 'Cantero, Luisa. Los puentes del valle y sus constructores. Madrid: Piedra, 1998.'],
  ])('follows the entries under "%s" on to the next page', async (title, entry) => {
    const list = [220, 250, 280].map((y) => ({ text: entry, x: 72, y }));
    expect(await read([[...column(72, 150, PROSE), heading(title, 200), ...list], list])).toEqual([
      [PROSE.join(' ')],
      [],
    ]);
  });

  it('does not take a section about references, or prose full of citations', async () => {
    const citing = ['This was shown by Mason et al. (1998), and it', 'has been confirmed (Carter, 2001; Webb, 2004).'];
    const passages = await readPage([
      heading('References', 150),
      ...column(72, 170, PROSE),
      ...column(72, 220, citing),
    ]);
    expect(passages.slice(-2)).toEqual([PROSE.join(' '), citing.join(' ')]);
  });
});
