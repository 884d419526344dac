import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identifyPassages } from './identify';

const PROSE = {
  en: 'The harbour was closed for a week after the storm, and the boats had to wait in the bay.',
  es: 'El puerto estuvo cerrado una semana después de la tormenta, y los barcos tuvieron que esperar en la bahía.',
  fr: 'Le port est resté fermé une semaine après la tempête, et les bateaux ont dû attendre dans la baie.',
  de: 'Der Hafen war nach dem Sturm eine Woche lang gesperrt, und die Boote mussten in der Bucht warten.',
  it: 'Il porto è rimasto chiuso per una settimana dopo la tempesta, e le barche hanno dovuto aspettare nella baia.',
  pt: 'O porto ficou fechado por uma semana depois da tempestade, e os barcos não puderam sair da baía.',
  nl: 'De haven was na de storm een week gesloten, en de boten moesten in de baai op het einde wachten.',
  cs: 'Přístav byl po bouři na týden uzavřen a lodě, které se vracely, musely čekat v zátoce.',
  ru: 'После шторма порт был закрыт на неделю, и лодкам пришлось ждать в заливе.',
  ja: '嵐のあと港は一週間閉鎖され、船は湾で待たなければなりませんでした。',
  ko: '폭풍이 지나간 뒤 항구는 일주일 동안 닫혀 있었다.',
  zh: '暴风雨过后，港口关闭了一个星期，他们的船只好在海湾里等着。',
};
const alone = (passage, expected) => identifyPassages([passage], expected).languages[0];

test.each(Object.entries(PROSE))('a sentence in %s is told whatever the page declares', (code, sentence) => {
  for (const expected of [undefined, 'en', 'es', 'de', 'zh', 'ja']) {
    expect(identifyPassages([sentence], expected)).toEqual({ dominant: code, languages: [code] });
  }
});

test.each([
  ['en', 'abstruse'],
  ['en', 'sesquipedalian, vendetta, cognoscenti, imbroglio, sotto, fiasco, libretto, impresario, regatta'],
  ['en', 'Ludwig van Beethoven, Juana de la Cruz, José María Muñoz, Otto von Bismarck, Leonardo da Vinci'],
  ['en', 'Febrile neutropenia complicates myelosuppressive chemotherapy de novo (5 mg per kg, iv).'],
  ['en', 'https://www.example.com/de/la/que/el/en'],
  ['en', 'Li et al. 1995, Col2a1 (Metsaranta et al. 1991), Apte et al.'],
  ['en', 'Abbreviations: hs (human), mm (mouse), rn (rat), oc (rabbit), gg (chicken), xl (frog), dr (zebrafish)'],
  ['es', 'otorrinolaringólogo'],
  ['es', 'The Rolling Stones en Wembley'],
  ['fr', 'marketing'],
  ['de', 'Download'],
  ['zh', '東京新聞'],
  ['zh', '新款 iPhone 15 Pro Max 发布'],
  ['ja', '経済政策'],
  ['ja', '中国料理'],
])('little evidence does not leave %s: %s', (expected, passage) => {
  expect(identifyPassages([passage], expected)).toEqual({ dominant: expected, languages: [expected] });
});

test('a few English words are English with nothing declared', () => {
  for (const words of ['abstruse', 'an abstruse word', 'Neutropenia And Thrombosis In Patients', 'walk walked']) {
    expect(alone(words, undefined)).toBe('en');
  }
});

test('a quotation keeps its language, and headings take that of their surroundings', () => {
  const page = ['Menu', PROSE.fr, PROSE.fr, PROSE.en, 'Transport', PROSE.en, PROSE.fr, 'Contact', '2024'];
  expect(identifyPassages(page, 'en')).toEqual({
    dominant: 'fr',
    languages: ['fr', 'fr', 'fr', 'en', 'en', 'en', 'fr', 'fr', undefined],
  });
});

test('a heading in kanji is Japanese on a Japanese page', () => {
  expect(identifyPassages(['天気予報', '世界', PROSE.ja], undefined).languages).toEqual(['ja', 'ja', 'ja']);
});

test('a product name on a Chinese page is not English, though a sentence is', () => {
  const page = [PROSE.zh, 'Galaxy Note Edge', '暴風雨過後，港口關閉了。', PROSE.en];
  expect(identifyPassages(page, undefined)).toEqual({ dominant: 'zh', languages: ['zh', undefined, 'zh', 'en'] });
  expect(identifyPassages(['Galaxy Note Edge'], 'zh')).toEqual({ dominant: 'zh', languages: [undefined] });
});

test('English that quotes a Chinese word is English', () => {
  expect(alone('The word for harbour is 港口, and it is written with two characters.', 'en')).toBe('en');
});

test('a language without a profile is not taken for one with', () => {
  const welsh =
    'Roedd yr harbwr ar gau am wythnos ar ôl y storm, ac fe fu yn rhaid i ni aros yn y bae gan ei bod hi mor oer. ' +
    'Mae pob un o’r dynion yn dod yn ôl at ei dŷ ac yn cau ei ddrws cyn nos, ond nid yw hyn yn dda i neb.';
  expect(alone(welsh, 'en')).toBeUndefined();
  expect(alone(welsh, 'cy')).toBe('cy');
  expect(alone(PROSE.en, 'cy')).toBe('en');
  expect(alone('ท่าเรือปิดหนึ่งสัปดาห์', 'en')).toBeUndefined();
});

test('a list of single words keeps the expected language, whatever short words stray into it', () => {
  const list = 'harbor el cargo la wet los routine que de en narrow por'.split(' ');
  expect(identifyPassages(list, 'en').languages).toEqual(list.map(() => 'en'));
});

test('any text gets one answer for each passage', () => {
  const expectations = fc.constantFrom(undefined, 'en', 'zh', 'constructor');
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'binary' })), expectations, (passages, expected) => {
      expect(identifyPassages(passages, expected).languages).toHaveLength(passages.length);
    }),
    { seed: 1 },
  );
});
