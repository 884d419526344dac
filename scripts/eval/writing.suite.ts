/** Strelzow's experiments (his chapter 5), with our model and with his rule. docs/writing.md explains the figures. */
import { judge } from '../../lib/analysis/judge';
import type { Occurrence } from '../../lib/language/contract';
import { averageRank } from '../../lib/learner/writing/evidence';
import { openLibrary } from '../packs/library';
import { freshStudy } from '../probe/probe';
import type { EvalOptions } from './run';
import { mean } from './statistics';
import { type Paper, type Papers, readPapers } from './writing-papers';
import { type Finding, Thesis, typeOf } from './writing-thesis';

type Author = Papers['authors'][number];

/** One way of judging, for one author. */
interface Judge {
  level: number;
  types: number;
  /** Nothing for a word that it drops. */
  find(word: Occurrence): Finding | undefined;
  /** What it counts as one word. */
  typeOf(word: Occurrence): string;
}

const COLUMNS = ['types', 'unknown', 'own', 'general', 'lemmas', 'marks', 'share'] as const;
type Figures = Record<(typeof COLUMNS)[number], number>;
type Result = Record<'field' | 'medical' | 'leftOut', Figures> & Pick<Judge, 'level' | 'types'>;

const lemmaOf = ({ lemma }: Occurrence): string => lemma;

function figuresOf(paper: Paper, { find, typeOf }: Judge): Figures {
  const distinct = (part: Paper, keyOf = typeOf): number => new Set(part.map(({ word }) => keyOf(word))).size;
  const found = (finding: Finding): Paper => paper.filter(({ word }) => find(word) === finding);
  const marked = found('unknown');
  const [types, unknown, own] = [
    distinct(paper.filter(({ word }) => find(word))),
    distinct(marked),
    distinct(found('own')),
  ];
  const marks = marked.reduce((sum, { count }) => sum + count, 0);
  const lemmas = distinct(marked, lemmaOf);
  return { types, unknown, own, general: types - unknown - own, lemmas, marks, share: (100 * unknown) / types };
}

function average(all: Figures[]): Figures {
  return Object.fromEntries(COLUMNS.map((name) => [name, mean(all.map((figures) => figures[name]))])) as Figures;
}

function kendall(pairs: [number, number][]): number {
  return mean(pairs.flatMap(([x, y], i) => pairs.slice(0, i).map(([u, v]) => Math.sign((x - u) * (y - v)))));
}

function tauOf(results: Result[]): string {
  return kendall(results.map(({ level, field, medical }) => [level, field.unknown + medical.unknown])).toFixed(2);
}

function printRow(label: string, cells: (string | number)[]): void {
  const text = (cell: string | number): string =>
    (typeof cell === 'number' ? cell.toFixed(cell < 1000 ? 1 : 0) : cell).padStart(9);
  console.log(label.padEnd(24) + cells.map(text).join(''));
}

/** Tables 5.5 and 5.6. */
const REPORTED = { field: [1032, 103, 721, 207, '', '', 10], medical: [1024, 197, 533, 294, '', '', 19.2] };
const SETS = { field: 'Own field (table 5.5)', medical: 'Medical (table 5.6)', leftOut: 'Own papers left out' };

function report(results: Map<string, Result[]>): void {
  const overall = (name: string, set: keyof typeof SETS): Figures => average(results.get(name)!.map((one) => one[set]));
  for (const set of ['field', 'medical', 'leftOut'] as const) {
    printRow(`\n${SETS[set].padEnd(24)}`, [...COLUMNS]);
    if (set !== 'leftOut') printRow('  as the thesis reports', REPORTED[set]);
    for (const name of results.keys())
      printRow(
        `  ${name}`,
        COLUMNS.map((column) => overall(name, set)[column]),
      );
  }
  printRow(`\n${'Authors (table 5.7)'.padEnd(24)}`, ['types', 'level', 'unknown', 'lemmas', 'level', 'unknown']);
  printRow('  as the thesis reports', [6630, 12_711, 300]);
  results.get("the thesis's rule")!.forEach((one, place) => {
    const cells = ({ types, level, field, medical }: Result): number[] => [
      types,
      level,
      field.unknown + medical.unknown,
    ];
    printRow(`  ${place + 1}: its rule, then ours`, [...cells(one), ...cells(results.get('ours')![place]!)]);
  });

  const ratio = (column: keyof Figures, set: keyof typeof SETS, other: string): string =>
    (overall('ours', set)[column] / overall(other, set)[column]).toFixed(2);
  const againstThesis = (set: keyof typeof SETS): string =>
    `${ratio('lemmas', set, "the thesis's rule")} by lemmas, ${ratio('marks', set, "the thesis's rule")} by marks`;
  const contrast = overall('ours', 'medical').share / overall('ours', 'field').share;
  console.log(`\nShare unknown, medical over own field (at least 3): ${contrast.toFixed(1)}`);
  console.log(
    `Unknown in own field, with writing over without (at most 0.5): ${ratio('lemmas', 'field', 'ours, no writing')}`,
  );
  console.log(`Own papers left out, ours over the thesis's rule (under 1): ${againstThesis('leftOut')}`);
  console.log(`Medical papers, ours over the thesis's rule (at least 0.9): ${againstThesis('medical')}`);
}

export async function run({ data }: EvalOptions): Promise<void> {
  const library = await openLibrary();
  const blank = await freshStudy({ language: 'en' }, library);
  const thesis = new Thesis();

  async function ours(writing: string[]): Promise<Judge> {
    const { learner } = await freshStudy({ language: 'en', writing }, library);
    const find = (word: Occurrence): Finding =>
      judge(word, learner) !== 'none' ? 'unknown' : learner.written.has(word.lemma) ? 'own' : 'rank';
    return {
      level: averageRank(learner.written.keys(), learner.lexicon),
      types: learner.written.size,
      find,
      typeOf: lemmaOf,
    };
  }
  const judges: Record<string, (author: Author) => Judge | Promise<Judge>> = {
    "the thesis's rule"({ written }) {
      const { compare, ...model } = thesis.modelOf(written.flat().map(({ word }) => word));
      return { ...model, find: (word) => (thesis.keeps(word) ? compare(word) : undefined), typeOf };
    },
    ours: ({ texts }) => ours(texts),
    'ours, no writing': () => ours([]),
  };

  for (const half of [0, 1] as const) {
    const { authors, field, medical } = await readPapers(data, half, blank);
    const results = new Map<string, Result[]>();
    for (const [name, judgeOf] of Object.entries(judges)) {
      results.set(name, []);
      for (const author of authors) {
        const judge = await judgeOf(author);
        const on = (papers: Paper[]): Figures => average(papers.map((paper) => figuresOf(paper, judge)));
        results.get(name)!.push({ ...judge, field: on(field), medical: on(medical), leftOut: on(author.leftOut) });
      }
    }
    console.log(`\n## The half ${half === 0 ? 'that was tuned on' : 'to report'}: averages for a paper`);
    report(results);
    const taus = `the thesis's rule ${tauOf(results.get("the thesis's rule")!)}, ours ${tauOf(results.get('ours')!)}`;
    console.log(`Kendall's tau of level and unknown words (the thesis reports -0.82): ${taus}`);
  }
}
