import { readHunspell } from '../../../scripts/packs/hunspell';
import { basesBy, InflectedLanguage } from '../../../scripts/packs/inflected-language';
import type { PackFiles, PartOfSpeech } from '../contract';
import { withoutPronouns } from './attached-pronouns';
import { irregularForms } from './irregular-verbs';

/** The spelling dictionary has no parts of speech, but its affix flags tell conjugation from derivation. */
const CONJUGATES = /[REIX]/;
const DERIVES = /[ABCFHJKLMNOPQTU]/;
const NOMINAL = /^[GS]?$/;
const PARTICIPLE = /(?<=[aií]d|ch|[lrsi]t)[oa]s?$/;

export function build(): Promise<PackFiles> {
  const spanish = new InflectedLanguage('es');
  const addNominal = (form: string, lemma: string, gendered: boolean): void => {
    const listed = (['noun', 'adjective', 'adverb'] as const).filter((pos) => spanish.isA(lemma, pos) && (pos !== 'adverb' || form === lemma));
    const guessed: PartOfSpeech = lemma.endsWith('mente') ? 'adverb' : gendered || /(?:al|ble|nte)$/.test(lemma) ? 'adjective' : 'noun';
    for (const pos of listed[0] ? listed : [guessed]) spanish.add(form, lemma, pos, listed[0] ? 1 : 0.5);
  };
  const addVerb = (form: string, verb: string, participle: boolean): void => {
    spanish.add(form, verb, 'verb');
    const adjective = form.replace(PARTICIPLE, 'o');
    if (participle && spanish.isA(adjective, 'adjective')) spanish.add(form, adjective, 'adjective');
  };

  const bare: string[] = [];
  for (const { stem, flags, forms } of readHunspell('dictionary-es')) {
    if (stem !== stem.toLowerCase()) {
      spanish.addName(stem);
      continue;
    }
    const verb = /(?:[aei]|í)r$/.test(stem) && (flags.some((flag) => CONJUGATES.test(flag)) || spanish.isA(stem, 'verb'));
    if (verb) for (const form of [stem, ...irregularForms(stem)]) addVerb(form, stem, PARTICIPLE.test(form));
    if (flags.length === 0 && !verb) bare.push(stem);
    for (const { form, flag, base } of flags.length > 0 ? forms : []) {
      if (DERIVES.test(flag)) addNominal(form, base, false);
      else if (!NOMINAL.test(flag)) addVerb(form, stem, flag === 'D');
      else if (!verb || flags.includes('S')) addNominal(form, stem, flags.includes('G'));
    }
  }
  // An entry with no flags is a word that never changes, or an irregular form of one that was added above.
  for (const word of bare) if (spanish.senses.has(word) || !spanish.readings.has(word)) addNominal(word, word, false);
  for (const form of spanish.frequencies.keys()) {
    if (spanish.readings.has(form) || spanish.names.has(form)) continue;
    const [verb] = withoutPronouns(form, (host) => spanish.readings.get(host) ?? []);
    if (verb) spanish.add(form, verb.lemma, 'verb');
    else if (/.{4}mente$/.test(form) && spanish.readings.has(form.slice(0, -5))) spanish.add(form, form, 'adverb');
    else if (spanish.senses.has(form) && form.length > 6) addNominal(form, form, false);
  }
  return spanish.encode({
    rarestForm: 1.75,
    rarestWithAllSenses: 3,
    bases: basesBy([
      [/a?mente$/, 'o', '', 'a'],
      [/ado$/, 'ar'],
      [/ido$/, 'er', 'ir'],
      [/(?<=[^r]it|ísim)[oa]$/, ''],
    ]),
  });
}
