/** British spellings and the American ones that they become. A rule applies only where it yields an American word. */
const RULES: [RegExp, string][] = [
  [/(?<=\w\w)our/, 'or'],
  [/(?<=\w\w[iy])s(?=e|ing|a[tb])/, 'z'],
  [/(?<=[tbghv])re(?=s?$|[a-z]{4})/, 'er'],
  [/(?<=[tbv])red$/, 'ered'],
  [/(?<=[cf]en|pretenc?)ce(?=s?$|less)/, 'se'],
  [/(?<=\w[aeiou])ll(?=ed|ing|er|or|ous|ist|en)/, 'l'],
  [/(?<=[aio])l(?=s?$|ment|ful)/, 'll'],
  [/(?<=[a-z]|^)[ao]e(?=[a-z]{2})/, 'e'],
  [/ogue(?=s?$)/, 'og'],
  [/gramme/, 'gram'],
  [/(?<=dg)ement/, 'ment'],
  [/sulph/, 'sulf'],
  [/^scep/, 'skep'],
  [/(?<=m)oul/, 'ol'],
  [/^plough/, 'plow'],
  [/^practis/, 'practic'],
  [/^manoeuvre/, 'maneuver'],
];

const IRREGULAR = new Map(
  `grey:gray tyre:tire cheque:check kerb:curb aluminium:aluminum jewellery:jewelry pyjamas:pajamas cosy:cozy mum:mom
  moustache:mustache aeroplane:airplane ageing:aging artefact:artifact storey:story enquiry:inquiry enquire:inquire
  speciality:specialty maths:math gaol:jail yoghurt:yogurt omelette:omelet catalogue:catalog analogue:analog
  judgement:judgment theatre:theater doughnut:donut`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

export function americanSpelling(word: string, isAmerican: (word: string) => boolean, isWord = isAmerican): string {
  if (IRREGULAR.has(word)) return IRREGULAR.get(word)!;
  if (isAmerican(word) || word.length < 5) return word;
  const oneAtATime = RULES.map(([british, american]) => word.replace(british, american));
  const together = RULES.reduce((spelling, [british, american]) => spelling.replace(british, american), word);
  return [...oneAtATime, together].find((spelling) => spelling !== word && isWord(spelling)) ?? word;
}
