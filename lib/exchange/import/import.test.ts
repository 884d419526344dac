import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { openLibrary } from '../../../scripts/packs/library';
import { noCorrections } from '../../analysis/corrections';
import { ankiText, plainList, wordsCsv } from '../export-files';
import { readEntries } from './entries';
import { lemmasOf, likeliestLanguage } from './lemmas';
import { wordsOf } from './plan';
import { readFile } from './read-file';
import { MAX_BYTES, MAX_ROWS } from './table';

const library = await openLibrary();
const languages = library.descriptors;
const loaded = new Map(await Promise.all(languages.map(async ({ code }) => [code, await library.language(code)])));

/** What would be stored. `?` stands for a status that the user has to be asked for. */
async function imported(content, name = 'words.csv', encoding) {
  const [table] = await readFile(new File([content], name), { languages, encoding });
  const { entries, skipped } = readEntries(table, languages);
  const language =
    table.language ??
    likeliestLanguage(
      entries.map(({ word }) => word),
      loaded,
    ) ??
    'en';
  const lemmaOf = (word, code) =>
    table.isOwn ? word : lemmasOf([word], library.descriptor(code), loaded.get(code), noCorrections())[0];
  const found = wordsOf(
    entries.map((entry) => ({ ...entry, status: entry.status ?? '?' })),
    language,
    lemmaOf,
  );
  return {
    table,
    words: found.words,
    summary: found.words.map((word) => `${word.language} ${word.lemma} ${word.status}`).join(', '),
    skipped: [...skipped, ...found.skipped].map(({ row, reason }) => `${row} ${reason}`),
  };
}

const fixture = (name) => imported(readFileSync(`e2e/fixtures/import/${name}`), name);

describe("other tools' files", () => {
  test.each([
    ['list.txt', undefined, 'en abstruse ?, en taciturn ?, en walk ?, en put up with ?, en cafe ?', []],
    ['sheet.xlsx', undefined, 'en abstruse learning, en taciturn known, en mouse known', []],
    ['my_vocabulary.txt', 'Word Discoverer', 'en abstruse known, en taciturn known, en laconic known', []],
    ['word-hunter.json', 'Word Hunter', 'en taciturn known, en constructor known, en abstruse learning', []],
    [
      'lute.csv',
      'Lute',
      'es gato learning, es perro known, es sin embargo known, de Haus ignored',
      ['5 no-status', '7 language'],
    ],
    ['lwt.tsv', 'LWT', 'es gato known, es ladrar learning, es mesa ignored', []],
    ['lingq.csv', 'LingQ', "fr cheval ?, fr fenêtre ?, fr aujourd'hui ?", []],
    ['anki.txt', 'Anki', 'de Hund ?, de laufen ?, de Fenster ?', []],
    ['ankimorphs.csv', 'AnkiMorphs', 'en walk known, en laconic known', []],
    ['migaku.csv', 'Migaku', 'zh 学习 known, zh 蝴蝶 learning, zh 沙发 ignored', ['5 no-status', '6 language']],
    ['pleco.txt', 'Pleco', 'zh 学习 ?, zh 蝴蝶 ?, zh 电脑 ?', []],
    ['vocab.db', 'Kindle', 'en gull learning, en laconic known', []],
  ])('%s', async (name, tool, summary, skipped) => {
    const result = await fixture(name);
    expect([result.table.tool, result.summary, result.skipped]).toEqual([tool, summary, skipped]);
  });

  test('sentences, meanings and dates come along, and an API key does not', async () => {
    const hunter = await fixture('word-hunter.json');
    const encounter = { sentence: 'An abstruse proof.', title: 'Proofs', url: 'https://example.org/proofs' };
    expect(hunter.words[2]).toMatchObject({ encounter, at: 1.7e12 });
    expect(hunter.table.unlistedKnown).toBe(4500);
    expect(JSON.stringify(hunter)).not.toContain('never-store-this');
    expect((await fixture('vocab.db')).words[0].encounter).toMatchObject({ title: 'The Harbor' });
    expect((await fixture('lwt.tsv')).words[1].encounter.sentence).toBe('"Guau", ladra el perro.');
    expect((await fixture('pleco.txt')).words[0].meaning).toBe('to study');
    expect((await fixture('lute.csv')).words[0]).toMatchObject({ meaning: 'cats', at: Date.UTC(2024, 2, 1, 10) });
  });
});

describe('lists as people save them', () => {
  test.each([
    'gull, mouse, walk',
    'gulls mice walked',
    'GULL\r\n\r\n  Mice  \r\nto walk\r\n',
    'My Spring Words\n1. gull\n2. mouse (n.)\n3) walk',
    '- gull\n- "mouse"\n• walk.',
    'gull - a sea bird, grey\nmouse - a rodent\nwalk - to go on foot',
    'gull: a sea bird\nmouse: a rodent\nwalk: to go on foot',
    '# birds\ngull\n// other\nmouse\nwalk\nwalks',
    'Vocabulary list\n\nWord\ngull\nmouse\nwalk',
    'sep=;\nNo.;English;German\n1;gull;Möwe\n2;mouse;Maus\n3;walk;gehen',
    '1,gull\n2,mouse\n3,walk',
    Buffer.from('\ufeffWord\tNote\r\ngull\t\r\nmouse\t\r\nwalk\t', 'utf16le'),
  ])('%j', async (text) => {
    expect((await imported(text)).summary).toBe('en gull ?, en mouse ?, en walk ?');
  });

  test('any mix of separator, case, padding, empty rows, title and byte-order mark reads alike', async () => {
    const layout = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t', '|'),
      newline: fc.constantFrom('\n', '\r\n', '\r'),
      quotes: fc.boolean(),
      upper: fc.boolean(),
      pad: fc.constantFrom('', ' ', '\u00a0'),
      above: fc.constantFrom([], [['My words, week 3']], [['Exported', '2024-05-01'], ['']]),
      between: fc.constantFrom([], [['']], [['', '', '']]),
      mark: fc.constantFrom('', '\ufeff'),
      order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
    });
    const grid = [
      ['Word', 'Status', 'Meaning'],
      ['gulls', 'known', 'birds; grey, loud'],
      ['mouse', 'learning', 'a "rodent"'],
    ];
    const property = fc.asyncProperty(layout, async ({ upper, pad, above, between, mark, order, ...config }) => {
      const written = (cell) => pad + (upper ? cell.toUpperCase() : cell) + pad;
      const rows = grid.flatMap((row) => [order.map((at) => written(row[at])), ...between]);
      const { summary } = await imported(mark + Papa.unparse([...above, ...rows], config));
      expect(summary).toBe('en gull known, en mouse learning');
    });
    await fc.assert(property, { seed: 10, numRuns: 400 });
  });

  test('what cannot be told is left open, and what is no word is skipped with its reason', async () => {
    expect((await imported('word,status\ngull,3\nmouse,unknown')).summary).toBe('en gull ?, en mouse ?');
    expect((await imported('gull\nword\nterm')).summary).toBe('en gull ?, en word ?, en term ?');
    expect(likeliestLanguage(['hotel', 'piano'], loaded)).toBe(null);
    const { skipped } = await imported(
      'word,status\ngull,known\n,known\nH2O,known\ncafÃ©,known\ntern,a,known\nкот,known',
    );
    expect(skipped).toEqual(['3 no-word', '4 not-a-word', '5 not-a-word', '6 extra-cells', '7 script']);
  });

  test('a date that is unclear or in the future leaves the row undated', async () => {
    const { words } = await imported('word,date\ngull,01/02/2024\nmouse,2999-01-01\nwalk,2024-02-01T10:00:00+02:00');
    expect(words.map(({ at }) => at)).toEqual([undefined, undefined, Date.UTC(2024, 1, 1, 8)]);
  });

  test("the dictionary form's row decides, in any order", async () => {
    for (const rows of ['walk,known\nwalked,learning', 'walked,learning\nwalk,known']) {
      expect((await imported(`word,status\n${rows}`)).summary).toBe('en walk known');
    }
  });
});

describe('refusals', () => {
  const latin1 = Buffer.from('fenêtre\nchevaux', 'latin1');
  test.each([
    ['another encoding', latin1, /not valid UTF-8/],
    ['UTF-16 without a mark', Buffer.from('gull\nmouse', 'utf16le'), /not a text file/],
    ['an open quotation', 'word,meaning\ngull,"a bird\nmouse,a rodent', /Row 2 opens a quotation/],
    ['cut JSON', '{"known": {"gull', /cut short/],
    ['other JSON', '{"words": 1}', /neither/],
    ['an Anki package', zipSync({ 'collection.anki21': new Uint8Array(1) }), /Notes in Plain Text/],
    ['a cut workbook', readFileSync('e2e/fixtures/import/sheet.xlsx').subarray(0, 500), /could not be read/],
    ['a cut database', readFileSync('e2e/fixtures/import/vocab.db').subarray(0, 700), /Kindle/],
    ['a web page', '<!doctype html><p>gull', /formatted document/],
    ['nothing', ' \n', /no words/],
    ['too many bytes', new Uint8Array(MAX_BYTES + 1), /larger than 30 MB/],
    ['too many rows', 'a\n'.repeat(MAX_ROWS + 1), /more than 250,000 rows/],
  ])('%s', (_, content, cause) => expect(imported(content)).rejects.toThrow(cause));

  test('another encoding is read once the user has named it', async () => {
    expect((await imported(latin1, 'words.csv', 'windows-1252')).summary).toBe('fr fenêtre ?, fr cheval ?');
  });
});

describe('exports', () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'=+-@＝,;"\t\r\n <>&#a学'), maxLength: 12 });
  const exported = (lemma, text) => ({
    language: 'en',
    lemma,
    status: 'learning',
    editedAt: 1.7e12,
    meaning: text,
    note: text,
    sentence: text,
    title: text,
    url: text,
  });

  test('no cell can become a formula, whichever separator a spreadsheet cuts at', () => {
    const property = fc.property(awkward, awkward, (lemma, text) => {
      const files = wordsCsv([exported(lemma, text)]) + '\n' + plainList([lemma]);
      for (const cell of files.split(/[,;\t\r\n]/)) expect(cell).not.toMatch(/^[\s"]*[=+\-@＝]/);
    });
    fc.assert(property, { seed: 10 });
  });

  test("Anki's file keeps a note to one line of four fields, with no markup but ours", () => {
    const property = fc.property(awkward, (text) => {
      const [line, ...rest] = ankiText([exported(`#${text}`, text)])
        .split('\n')
        .slice(4);
      expect([line.split('\t').length, rest]).toEqual([4, ['']]);
      expect(line.replace('<br>', '')).not.toMatch(/^#|[<>"]/);
    });
    fc.assert(property, { seed: 10 });
  });

  test('our own files come back as they left', async () => {
    const words = [exported('saw', '=1+1, "he" said;-x'), exported('left', 'a <b> & c')];
    expect((await imported(wordsCsv(words))).words).toMatchObject(
      words.map(({ lemma, status, note, sentence }) => ({
        lemma,
        status,
        meaning: note,
        at: 1.7e12,
        encounter: { sentence },
      })),
    );
    const [note] = (await imported(ankiText([exported('gull', 'a <b> & c')]))).words;
    expect(note).toMatchObject({ lemma: 'gull', encounter: { sentence: 'a <b> & c' } });
  });
});

describe("a Chinese user's list", () => {
  test.each([
    '单词,释义,状态\nabstruse,深奥的,学习中\nmice,老鼠,已认识',
    '四级词汇表,,,,\n序号,英文,音标,中文,掌握程度\n1,abstruse,/æbˈstruːs/,深奥的,正在学\n2,mice,/maɪs/,老鼠,认识\n合计,2,,,',
    '英语单词，中文释义，状态\nabstruse，深奥的，学习中\nmice，老鼠，已掌握',
    '单词\t中文\t状态\nabstruse\t深奥的\t学习中\nmice\t老鼠\t掌握',
  ])('has its words, meanings and statuses found: %j', async (text) => {
    const { summary, words } = await imported(text);
    expect(summary).toBe('en abstruse learning, en mouse known');
    expect(words.map(({ meaning }) => meaning)).toEqual(['深奥的', '老鼠']);
  });

  test('may have the meaning after a space', async () => {
    const text = 'abstruse adj. 深奥的\ngull /ɡʌl/ n.海鸥\ngive up 放弃\nwalk vt.&vi. 走\nlens [lenz] 透镜';
    expect((await imported(text)).words.map(({ lemma }) => lemma)).toEqual([
      'abstruse',
      'gull',
      'give up',
      'walk',
      'lens',
    ]);
  });

  test("may begin with a language's name as a word", async () => {
    expect((await imported('汉语,Chinese\n电脑,computer\n朋友,friend')).summary).toBe(
      'zh 汉语 ?, zh 电脑 ?, zh 朋友 ?',
    );
  });
});
