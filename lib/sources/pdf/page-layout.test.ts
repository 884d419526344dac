/** Cases that need characters which a generated PDF's standard fonts lack, given as the items that pdf.js reports. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { referencesAmong } from './bibliography';
import { layOut } from './page-layout';

const item = (str, x, y, { size = 10, width = str.length * size, fontName = 'body' } = {}) => ({
  str,
  transform: [size, 0, 0, size, x, 792 - y],
  width,
  height: size,
  fontName,
});
const paragraphsOf = (items) => layOut(1, { items, styles: {} }, [0, 0, 612, 792]).paragraphs;
const textsOf = (items) => paragraphsOf(items).map(({ text }) => text);

it('joins Chinese lines and columns without spaces', () => {
  const items = [
    item('河上的老桥已经站了三百多年每到春', 72, 200),
    item('天 总 有 许 多 人 从 远 方 来 这 里 参', 72, 215, { width: 160 }),
    item('观并且在桥头的小店里坐下来喝一杯', 320, 200),
    item('热茶。', 320, 215),
  ];
  expect(textsOf(items)).toEqual([
    '河上的老桥已经站了三百多年每到春天总有许多人从远方来这里参观并且在桥头的小店里坐下来喝一杯热茶。',
  ]);
});

it('finds a Chinese bibliography', () => {
  const paragraphs = paragraphsOf([
    item('这是我们的结论。', 72, 200),
    item('参 考 文 献：', 72, 240),
    item('［１］ 作者．石桥研究［Ｊ］．桥梁学报，２００２．', 72, 270),
  ]);
  const references = referencesAmong(paragraphs, false);
  expect(paragraphs.filter((one) => !references.has(one)).map(({ text }) => text)).toEqual(['这是我们的结论。']);
});

it('keeps a ligature that comes from a font of its own', () => {
  const items = [
    item('the bridge was of', 72, 200, { width: 70 }),
    item('fi', 142, 200, { width: 5, fontName: 'ligatures' }),
    item('cially ', 147, 200, { width: 25 }),
    item('ﬁ', 172, 200, { width: 5, fontName: 'ligatures' }),
    item('t', 177, 200, { width: 3 }),
  ];
  expect(textsOf(items)).toEqual(['the bridge was officially ﬁt']);
});

it('leaves out symbols that a font misnames as letters', () => {
  expect(textsOf([item('the root pffiffiffi of costðxÞ grows', 72, 200)])).toEqual(['the root … of … grows']);
});

it('restores a soft hyphen that pdf.js dropped from justified text', () => {
  const lines = ['one line of', 'text with archi', 'tectures and', 'more of the', 'same kind.'];
  const items = lines.map((line, index) => item(line, 72, 200 + 12 * index, { width: index === 1 ? 196.7 : 200 }));
  expect(textsOf(items)).toEqual(['one line of text with archi-\ntectures and more of the same kind.']);
});

it('never uses a character twice or misplaces one, wherever items stand', () => {
  const anyItem = fc
    .tuple(
      fc.string({ unit: fc.constantFrom(...'abeT -‐.=1´桥𠀀'), maxLength: 12 }),
      fc.integer({ min: -20, max: 200 }),
      fc.integer({ min: 180, max: 240 }),
      fc.record({ size: fc.constantFrom(0, 6, 10, 30), fontName: fc.constantFrom('body', 'other') }),
    )
    .map((parts) => item(...parts));
  fc.assert(
    fc.property(fc.array(anyItem, { maxLength: 40, size: 'max' }), (items) => {
      const used = new Set();
      for (const { text, runs } of paragraphsOf(items)) {
        const covered = new Set();
        for (const run of runs) {
          for (let step = 0; step < run.length; step++) {
            expect(text[run.offset + step]).toBe(items[run.item].str[run.itemOffset + step]);
            expect(used.has(`${run.item}:${run.itemOffset + step}`)).toBe(false);
            used.add(`${run.item}:${run.itemOffset + step}`);
            covered.add(run.offset + step);
          }
        }
        for (const letter of text.matchAll(/\p{L}/gu)) expect(covered.has(letter.index)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
