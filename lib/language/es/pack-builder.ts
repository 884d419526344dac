import { readHunspell } from '../../../scripts/packs/hunspell';
import { basesBy, InflectedLanguage, withoutAccents } from '../../../scripts/packs/inflected-language';
import type { PackFiles, PartOfSpeech } from '../contract';
import { withoutPronouns } from './attached-pronouns';
import { irregularForms, possibleForms } from './irregular-verbs';

/** The spelling dictionary has no parts of speech, but its affix flags tell conjugation from derivation. */
const CONJUGATES = /[REIX]/;
const DERIVES = /[ABCFHJKLMNOPQTU]/;
const NOMINAL = /^[GS]?$/;
const PARTICIPLE = /(?<=[aií]d|ch|[lrsi]t)[oa]s?$/;

export function build(): Promise<PackFiles> {
  const spanish = new InflectedLanguage('es');
  const addNominal = (form: string, lemma: string, gendered: boolean): void => {
    const listed = (['noun', 'adjective', 'adverb'] as const).filter(
      (pos) => spanish.isA(lemma, pos) && (pos !== 'adverb' || form === lemma),
    );
    const guessed: PartOfSpeech = lemma.endsWith('mente')
      ? 'adverb'
      : gendered || /(?:al|ble|nte)$/.test(lemma)
        ? 'adjective'
        : 'noun';
    // The dictionary makes `hermana` a form of `hermano`, and `vida` of `vid`.
    const feminine = form.replace(/(?<=a)s$/, '');
    const ownNoun = gendered && feminine.endsWith('a') && spanish.isA(feminine, 'noun');
    if (ownNoun) spanish.add(form, feminine, 'noun');
    for (const pos of listed[0] ? listed : [guessed]) {
      if (!ownNoun || pos !== 'noun') spanish.add(form, lemma, pos, listed[0] ? 1 : 0.5);
    }
  };
  const addVerb = (form: string, verb: string, participle: boolean): void => {
    spanish.add(form, verb, 'verb');
    const adjective = form.replace(PARTICIPLE, 'o');
    if (participle && spanish.isA(adjective, 'adjective')) spanish.add(form, adjective, 'adjective');
  };

  const bare: string[] = [];
  const unconjugated: string[] = [];
  for (const { stem, flags, forms } of readHunspell('dictionary-es')) {
    if (stem !== stem.toLowerCase()) {
      spanish.addName(stem);
      continue;
    }
    const conjugates = flags.some((flag) => CONJUGATES.test(flag));
    const verb = /[aeií]r$/.test(stem) && (conjugates || spanish.isA(stem, 'verb'));
    if (verb) for (const form of [stem, ...irregularForms(stem)]) addVerb(form, stem, PARTICIPLE.test(form));
    if (verb && !conjugates) unconjugated.push(stem);
    if (flags.length === 0 && !verb) bare.push(stem);
    for (const { form, flag, base } of flags.length > 0 ? forms : []) {
      if (DERIVES.test(flag)) addNominal(form, base, false);
      else if (!NOMINAL.test(flag)) addVerb(form, stem, flag === 'D');
      else if (!verb || flags.includes('S')) addNominal(form, stem, flags.includes('G'));
    }
  }
  const has = (form: string, pos: PartOfSpeech): boolean =>
    !!spanish.readings.get(form)?.some((one) => one.pos === pos);
  const spelled = new Set(bare);
  for (const verb of unconjugated) {
    for (const form of possibleForms(verb)) if (spelled.has(form) && !has(form, 'verb')) addVerb(form, verb, false);
  }
  const accentless = new Set([...spanish.readings.keys(), ...bare].map(withoutAccents));
  for (const lemma of spanish.senses.keys()) {
    // The spelling dictionary derives some nouns by chance (`espada` from `espadar`), and lacks others.
    const usable =
      spanish.readings.has(lemma) || (lemma.length > 6 && !spanish.names.has(lemma) && !accentless.has(lemma));
    if (!usable || lemma.endsWith('s') || !spanish.isA(lemma, 'noun') || has(lemma, 'noun')) continue;
    for (const form of [lemma, `${lemma}s`]) spanish.add(form, lemma, 'noun');
  }

  const singulars = new Map([...spanish.senses.keys()].map((lemma) => [`${withoutAccents(lemma)}es`, lemma]));
  for (const form of spanish.frequencies.keys()) {
    const [verb] = withoutPronouns(form, (host) => spanish.readings.get(host) ?? []);
    const singular = singulars.get(withoutAccents(form));
    if (spanish.readings.has(form) && !(spelled.has(form) && spanish.senses.has(form))) continue;
    // An entry with no flags is a word that never changes, or an irregular form: `países`, `darle`.
    if (spelled.has(form) && spanish.senses.has(form) && !singular) addNominal(form, form, false);
    else if (verb && !spanish.names.has(form)) spanish.add(form, verb.lemma, 'verb');
    else if (spelled.has(form)) addNominal(form, singular ?? form, false);
    else if (/.{4}mente$/.test(form) && spanish.readings.has(form.slice(0, -5))) spanish.add(form, form, 'adverb');
  }
  spanish.addRespellings(withoutAccents);
  return spanish.encode({
    rarestForm: () => 1.7,
    rarestDefined: 1,
    cognates: [
      [/ción$/, 'tion'],
      [/dad$/, 'ty'],
      [/ncia$/, 'nce', 'ncy'],
      [/oso$/, 'ous'],
      [/ario$/, 'ary', 'arian'],
      [/[ií]a$/, 'y'],
      [/a?mente$/, 'ly', 'ally'],
      [/ficar$/, 'fy'],
      [/[aei]r$/, 'ate', 'e', ''],
      [/ado$/, 'ated', 'ed'],
      [/dor$/, 'tor'],
      [/[oae]$/, '', 'e', 'al', 'ous'],
    ],
    bases: basesBy([
      [/a?mente$/, 'o', '', 'a'],
      [/ado$/, 'ar'],
      [/ido$/, 'er', 'ir'],
      [/(?:it|ísim)[oa]$/, 'o', 'a', ''],
      [/(?:ción|miento|dor|ble|nte)$/, 'r'],
      [/^(?:re|in|des)(?=.{6})/, ''],
    ]),
  });
}
