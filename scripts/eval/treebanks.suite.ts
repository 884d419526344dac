/**
 * Lemmas, names and definitions against Universal Dependencies. Even-numbered documents are for tuning, and the
 * figures to quote are those of the odd ones. MISTAKES=lemma (or marked, name, definition) lists the tuning half's.
 */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { LanguageLibrary } from '../../lib/language/library';
import { openLibrary } from '../packs/library';
import { probe } from '../probe/probe';
import { type GoldSentence, readTreebank } from './conllu';
import type { EvalOptions } from './run';

const MEASURES = {
  lemma: 'content lemmas',
  aligned: 'of words cut alike',
  spelled: 'and spelt right',
  marked: 'proper nouns marked',
  name: 'taken for names',
  definition: 'defined',
};
type Measure = keyof typeof MEASURES;
type Outcome = { measure: Measure; counted: boolean; detail: string };

const NEVER_NAMES = ['NOUN', 'VERB', 'ADV'];
const CONTENT = [...NEVER_NAMES, 'ADJ'];

export async function run({ data }: EvalOptions): Promise<void> {
  const library = await openLibrary();
  const folder = join(data, 'treebanks');
  const table: Record<string, Record<string, string>> = {};
  for (const file of readdirSync(folder)) {
    const descriptor = library.descriptors.find(({ code }) => file.startsWith(`${code}_`));
    if (!descriptor || descriptor.unspaced) continue;
    const sentences = readTreebank(join(folder, file));
    for (const [parity, half] of ['tuning', 'held out'].entries()) {
      const ofHalf = sentences.filter(({ document }) => document % 2 === parity);
      const outcomes = await judge(library, descriptor.code, ofHalf);
      if (half === 'tuning') listMistakes(outcomes);
      table[`${file.split('-')[0]}, ${half}`] = Object.fromEntries(
        Object.entries(MEASURES).map(([measure, label]) => {
          const all = outcomes.filter((outcome) => outcome.measure === measure);
          return [label, `${((100 * all.filter(({ counted }) => counted).length) / all.length).toFixed(1)}%`];
        }),
      );
    }
  }
  console.table(table);
}

async function judge(library: LanguageLibrary, code: string, sentences: GoldSentence[]): Promise<Outcome[]> {
  const [language, dictionary] = [await library.language(code), await library.dictionary(code)];
  const outcomes: Outcome[] = [];
  const note = (measure: Measure, counted: boolean, detail: string): number =>
    outcomes.push({ measure, counted, detail });

  for (const { text, words } of sentences) {
    const { words: found } = await probe({ language: code, text }, library);
    for (const word of language.analyze(text).filter(({ name }) => !name)) {
      note('definition', !!(await dictionary.lookUp({ ...word, sentence: text })), word.lemma);
    }
    for (const { start, end, form, lemma, tag, particle, irregular } of words) {
      const ours = found.filter((word) => word.start < end && word.end > start);
      if (tag === 'PROPN') {
        note(
          'marked',
          ours.some(({ known }) => !known),
          form,
        );
      }
      if (NEVER_NAMES.includes(tag))
        note(
          'name',
          ours.some(({ name }) => name),
          form,
        );
      // A word that we skip or cut differently counts as wrong. Gold words with digits or hyphens are left out.
      if (!CONTENT.includes(tag) || !/^\p{L}+$/u.test(form) || lemma === '_') continue;
      const gold = lemma.toLowerCase().split('|');
      const given = ours.length === 1 ? ours[0]!.lemma.toLowerCase() : '';
      const detail = `${form}/${tag}:${given}≠${lemma}`;
      // The German treebank leaves a separable verb's particle out of its lemma, and we put it in.
      const right = gold.some((bare) => given === bare || given === particle?.toLowerCase() + bare);
      note('lemma', right, detail);
      if (ours[0]?.start !== start || ours[0].end !== end) continue;
      note('aligned', right, detail);
      if (!irregular) note('spelled', right, detail);
    }
  }
  return outcomes;
}

function listMistakes(outcomes: Outcome[]): void {
  for (const asked of process.env.MISTAKES?.split(',') ?? []) {
    const countsMistakes = asked === 'marked' || asked === 'name';
    const tally = new Map<string, number>();
    for (const { measure, counted, detail } of outcomes) {
      if (measure === asked && counted === countsMistakes) tally.set(detail, (tally.get(detail) ?? 0) + 1);
    }
    const commonestFirst = [...tally].sort((a, b) => b[1] - a[1]);
    console.log(
      `${asked}:`,
      commonestFirst.map(([detail, count]) => (count > 1 ? `${detail}×${count}` : detail)).join(' '),
    );
  }
}
