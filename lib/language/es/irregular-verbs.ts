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
