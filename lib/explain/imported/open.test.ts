import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { starDictFiles, yomitanZip } from '../../../scripts/dictionaries/make';
import { bucketOf, fillBuckets, findDefinitions } from './buckets';
import { openDictionaries } from './open';

async function read(files) {
  const [dictionary] = await openDictionaries(Object.entries(files).map(([name, bytes]) => new File([bytes], name)));
  return [...dictionary.batches].flatMap(({ articles }) => articles);
}

async function lookUp(articles, ...words) {
  const buckets = fillBuckets(articles);
  const found = await findDefinitions(words, async (word) => JSON.stringify(buckets[bucketOf(word, buckets.length)]));
  return found.map(({ body }) => body);
}

test('StarDict files give back their rows, with offsets of either width, packed or not, loose or zipped', async () => {
  const text = fc
    .string({ unit: 'grapheme', minLength: 1 })
    .filter((one) => !/[\0\ufeff]/.test(one) && one === one.trim());
  const rows = fc.array(fc.tuple(text, text), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(rows, fc.boolean(), fc.boolean(), fc.boolean(), async (made, wide, packed, zipped) => {
      const files = starDictFiles('Made', made, { wide, packed });
      const articles = await read(zipped ? { 'made.zip': zipSync({ folder: files }) } : files);
      expect(articles.map(({ headword, body }) => [headword, body])).toEqual(made);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('StarDict fields are read by their types, and sounds are skipped', async () => {
  const bodies = async (data, types) =>
    (await read(starDictFiles('Made', [['cat', data]], { types }))).map(({ kind, body }) => `${kind} ${body}`);
  expect(await bodies('kat\0<b>a pet</b>', 'th')).toEqual(['text kat', 'html <b>a pet</b>']);
  expect(await bodies('tkat\0W\0\0\0\x02\0\0ma pet\0', '')).toEqual(['text kat', 'text a pet']);
});

test('repeated headwords, synonyms, other cases and awkward words are found', async () => {
  const rows = [
    ['essen', 'to eat'],
    ['Essen', 'food'],
    ['Essen', 'a city'],
    ['__proto__', 'odd'],
  ];
  const articles = await read(starDictFiles('Made', rows, { synonyms: [['aß', 0]] }));
  expect(await lookUp(articles, 'Essen')).toEqual(['food', 'a city', 'to eat']);
  expect((await lookUp(articles, 'missing', 'aß'))[0]).toBe('to eat');
  expect(await lookUp(articles, '__proto__')).toEqual(['odd']);
  expect(await lookUp(articles, 'constructor')).toEqual([]);
});

test('Yomitan definitions may be text, structured content, an inflection, or the columns of version 1', async () => {
  const content = [
    { tag: 'span', style: { color: 'red' }, content: 'a <pet>' },
    { tag: 'img', path: 'cat.png' },
  ];
  const rows = [
    ['cat', [{ type: 'structured-content', content }]],
    ['dog', ['one', { type: 'text', text: 'two' }, { type: 'image', path: 'dog.png' }]],
    ['cats', [['cat', ['plural']]]],
  ];
  const articles = await read({ 'made.zip': yomitanZip({ title: 'Made' }, rows) });
  expect(await lookUp(articles, 'cats')).toEqual(['<span>a &#60;pet&#62;</span>']);
  expect(await lookUp(articles, 'dog')).toEqual(['<ul><li>one<li>two</ul>']);

  const old = {
    'index.json': strToU8('{"title":"Old","version":1}'),
    'term_bank_1.json': strToU8('[["猫","māo","n","",0,"cat"]]'),
  };
  expect(await read({ 'old.zip': zipSync(old) })).toEqual([
    { headword: '猫', kind: 'html', body: 'cat', label: 'māo · n' },
  ]);
});

const good = starDictFiles('Made', [
  ['cat', 'a pet'],
  ['dog', 'another'],
]);
const zip = yomitanZip({ title: 'Made' }, [['cat', ['a pet']]]);
const index = strToU8('{"title":"Made","format":3}');

test.each([
  [{ 'words.ifo': good['words.ifo'], 'words.idx': good['words.idx'] }, 'words.dict is missing'],
  [{ 'words.dict': good['words.dict'] }, 'files together'],
  [{ ...good, 'words.dict': good['words.dict'].subarray(0, 7) }, 'words.dict is cut short, at “dog”'],
  [{ ...good, 'words.idx': good['words.idx'].subarray(0, 12) }, 'words.idx is cut short'],
  [{ 'made.zip': zip.subarray(0, 60) }, 'made.zip is damaged'],
  [{ 'made.tar.bz2': zip }, 'Unpack made.tar.bz2 first'],
  [{ 'made.zip': zipSync({ 'notes.txt': index }) }, 'holds neither'],
  [{ 'made.zip': zipSync({ 'index.json': index, 'term_meta_bank_1.json': strToU8('[]') }) }, 'defines no words'],
  [
    { 'made.zip': zipSync({ 'index.json': index, 'term_bank_1.json': strToU8('[["cat"') }) },
    'term_bank_1.json is not in',
  ],
  [{ 'made.zip': yomitanZip({ title: 'New', format: 4 }, []) }, 'format 4'],
])('bad files are refused with the cause (%#)', async (files, cause) => {
  await expect(read(files)).rejects.toThrow(cause);
});

test('two Yomitan folders in one archive keep their own terms', async () => {
  const folder = (name, word) =>
    Object.entries(unzipSync(yomitanZip({ title: name }, [[word, ['a pet']]]))).map(([file, bytes]) => [
      `${name}/${file}`,
      bytes,
    ]);
  const articles = await read({
    'both.zip': zipSync(Object.fromEntries([...folder('en', 'cat'), ...folder('de', 'Katze')])),
  });
  expect(articles.map(({ headword }) => headword)).toEqual(['cat']);
});
