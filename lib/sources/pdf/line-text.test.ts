import { describe, expect, it } from 'vitest';
import { column } from '../../../e2e/support/make-pdf';
import { readPage } from '../../../e2e/support/pdf-text';

describe('words', () => {
  it('separates words that are placed by position', async () => {
    const words = 'no spaces stand between these words'.split(' ');
    const drawn = words.map((text, index) => ({ text, y: 100, ...(index ? { gap: 2.5 } : { x: 72 }) }));
    expect(await readPage(drawn)).toEqual([words.join(' ')]);
  });

  it('joins small capitals and a change of font', async () => {
    const drawn = [
      { text: 'Call it S', x: 72, y: 100 },
      { text: 'TONEWORK', y: 100, size: 8, gap: 0.5 },
      { text: 'or un', y: 100, gap: 2.5 },
      { text: 'breakable', y: 100, font: 'italic', gap: -0.3 },
    ];
    expect(await readPage(drawn)).toEqual(['Call it STONEWORK or unbreakable']);
  });

  it('joins a drop cap to its word', async () => {
    const lines = [
      'ridges are older than the roads that',
      'cross them, and often much stronger',
      'than they need to be at all.',
    ];
    const drawn = [{ text: 'B', x: 72, y: 124, size: 42 }, ...column(102, 100, lines)];
    expect(await readPage(drawn)).toEqual([`B${lines.join(' ')}`]);
  });

  it('keeps a separately drawn accent in its word', async () => {
    const drawn = [
      { text: 'a small caf', x: 72, y: 100 },
      { text: '´', y: 100, gap: 0.5 },
      { text: 'e nearby', y: 100, gap: -3.8 },
    ];
    expect(await readPage(drawn)).toEqual(['a small caf´e nearby']);
  });

  it('leaves out citation marks and affiliations', async () => {
    const drawn = [
      { text: 'a', x: 72, y: 96, size: 7 },
      { text: 'Department of erosion', y: 100 },
      { text: '12,b', y: 96, size: 7 },
      { text: 'and flooding', y: 100, gap: 2.5 },
    ];
    expect(await readPage(drawn)).toEqual(['Department of erosion and flooding']);
  });

  it('reads text that is overprinted for boldness once', async () => {
    expect(await readPage([0, 0.3].map((shift) => ({ text: 'Results', x: 72 + shift, y: 200 })))).toEqual(['Results']);
  });
});
