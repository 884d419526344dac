import { expect, test } from 'vitest';
import { openLibrary } from '../../../scripts/packs/library';

const library = await openLibrary();

test.each([
  ['es', 'Dámelo, que estoy diciéndoselo', 'dar que estar decir'],
  ['es', 'Ella hizo la cuenta y se cuenta en otros países', 'ella hacer el cuenta y se contar en otro país'],
  ['es', 'Juan estaba en Japón con sus hermanas', 'NAME estar en NAME con su hermana'],
  ['es', 'Tuvieron mucha atencion', 'tener mucho atención'],
  ['fr', "L’homme s'appelle Dupont aujourd’hui", "le homme se appeler NAME aujourd'hui"],
  ['fr', 'Il porte la porte, peut-être', 'il porter le porte peut-être'],
  ['fr', "A-t-il vu l'Etat jusqu'à la première fois ?", 'avoir il voir le état jusque à le premier fois'],
  ['fr', 'le coeur et le cœur', 'le cœur et le cœur'],
  ['de', 'Was bewegt den Hund?', 'was bewegen der Hund'],
  ['de', 'Das Essen ist da, wir essen.', 'der Essen sein da wir essen'],
  ['de', 'Ich lade dich ein.', 'ich einladen du einladen'],
  ['de', 'Er hat vor, uns einzuladen', 'er vorhaben vorhaben wir einladen'],
  ['de', 'Ich lade ein Bild', 'ich laden ein Bild'],
  ['de', 'Frau Merkel traf Helmut Kohl in Hamburg', 'Frau NAME treffen NAME NAME in NAME'],
  ['de', 'Da kam Klaus Zwickel aus Baden-Württemberg', 'da kommen NAME NAME aus NAME NAME'],
  ['de', 'Dann lobte Merkels Gärtner diese Platte', 'dann loben NAME Gärtner dieser Platte'],
  ['de', 'die Straße, die Strasse, daß er muß', 'der Straße der Straße dass er müssen'],
  ['de', 'mit den Küchenfenstern', 'mit der Küchenfenster'],
])('%s: %s', async (code, text, lemmas) => {
  const found = (await library.language(code)).analyze(text);
  expect(found.map(({ lemma, name }) => (name ? 'NAME' : lemma)).join(' ')).toBe(lemmas);
});

test('a German compound has parts, unless it has a meaning of its own', async () => {
  const { lexicon } = await library.language('de');
  expect(lexicon.parts('Küchenfenster')).toEqual(['Küche', 'Fenster']);
  expect(lexicon.parts('Regierungsgarten')).toEqual(['Regierung', 'Garten']);
  expect(lexicon.parts('Hochzeit')).toEqual([]);
  const word = { lemma: 'Regierungsgarten', pos: 'noun', sentence: 'Regierungsgarten', start: 0, end: 16 };
  const { parts } = await (await library.dictionary('de')).lookUp(word);
  expect(parts.map(({ gloss }) => gloss)).toEqual([
    expect.stringContaining('government'),
    expect.stringContaining('garden'),
  ]);
});

test('a typed German word is a noun if it has a capital', async () => {
  const german = await library.language('de');
  expect([german.lemmaOf('Essen'), german.lemmaOf('essen'), german.lemmaOf('häuser')]).toEqual([
    'Essen',
    'essen',
    'Haus',
  ]);
});
