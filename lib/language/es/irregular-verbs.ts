/** Forms that the spelling dictionary lists on their own, with nothing to tie them to their verb. */

/** How an infinitive ends, the stem of its strong preterite, and its participle. */
const FAMILIES: [RegExp, string?, string?][] = [
  [/^estar$/, 'estuv'],
  [/^andar$/, 'anduv'],
  [/^haber$/, 'hub'],
  [/^poder$/, 'pud'],
  [/^saber$/, 'sup'],
  [/^caber$/, 'cup'],
  [/^querer$/, 'quis'],
  [/tener$/, 'tuv'],
  [/venir$/, 'vin'],
  [/poner$/, 'pus', 'puest'],
  [/(?<=[hf])acer$/, 'ic', 'ech'],
  [/decir$/, 'dij', 'dich'],
  [/ducir$/, 'duj'],
  [/traer$/, 'traj'],
  [/(?<=^|pre)ver$/, undefined, 'vist'],
  [/olver$/, undefined, 'uelt'],
  [/scribir$/, undefined, 'scrit'],
  [/(?<=a|cu)brir$/, undefined, 'biert'],
  [/morir$/, undefined, 'muert'],
  [/romper$/, undefined, 'rot'],
  [/imprimir$/, undefined, 'impres'],
];
const PRETERITE = 'e iste o imos isteis ieron iera ieras iéramos ieran iese ieses iesen'.split(' ');

export function irregularForms(verb: string): string[] {
  const [ending, preterite, participle] = FAMILIES.find(([pattern]) => pattern.test(verb)) ?? [];
  if (!ending) return [];
  const forms = [
    ...(preterite ? PRETERITE.map((suffix) => preterite + suffix) : []),
    ...(participle ? ['o', 'a', 'os', 'as'].map((suffix) => participle + suffix) : []),
  ];
  return forms.map((form) => verb.replace(ending, form.replace(/ji(?=[eé])/, 'j').replace(/co$/, 'zo')));
}

const ENDINGS =
  `o as a amos áis an es e emos éis en imos ís é aste ó aron í iste ió ieron aba abas ábamos aban ía ías íamos
  ían ara aran iera ieran ando iendo ado ada ados adas ido ida idos idas`.split(/\s+/);
const AFTER_INFINITIVE = 'é ás á emos án ía ías íamos ían'.split(' ');

/** Every form that a verb could have, with or without a change of stem, for a spelling dictionary to choose from. */
export function possibleForms(verb: string): string[] {
  const stem = verb.slice(0, -2);
  const changed = stem.replace(/[oue](?=[^aeiou]+$)/, (vowel) => (vowel === 'e' ? 'ie' : 'ue'));
  const stems = [stem, changed].flatMap((one) => (one.endsWith('g') ? [one, `${one}u`] : one));
  return [
    ...(stem.length < 3 ? [] : stems.flatMap((one) => ENDINGS.map((ending) => one + ending))),
    ...AFTER_INFINITIVE.map((ending) => verb + ending),
  ];
}
