/** Lee and Yeung's simulation (RANLP 2021, sections 4 to 6), through the product's own ranking and learner. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { atLevel } from '../../lib/learner/learner';
import { openLibrary, ROOT } from '../packs/library';
import { traitsOf } from '../packs/traits/open';
import { freshStudy } from '../probe/probe';
import type { EvalOptions } from './run';
import { approachesWith } from './simulation/approaches';
import { drawFigure } from './simulation/figure';
import { analysePool } from './simulation/pool';
import { type Search, simulate } from './simulation/reader';
import { readLevels, syllabusOf } from './simulation/syllabus';
import { mean, seeded } from './statistics';

const TARGETS = [0.2, 0.3, 0.4];
const ORDERS = { 'by frequency': 0, 'with noise of 0.5 Zipf': 0.5 };
const FIGURE = 'docs/simulation.svg';
const IN_FIGURE = ['Graded', 'Full update', 'Wordlight, full'];

type Scores = [gap: number, error: number][];

/** Their table 1, in per cent. */
const PAPER: Record<string, Scores> = {
  'Paper: graded': [
    [1.69, 1.35],
    [2.27, 2.24],
    [2.61, 2.59],
  ],
  'Paper: occasional': [
    [0.84, 0.84],
    [1.26, 1.26],
    [1.44, 1.44],
  ],
  'Paper: full': [
    [0.55, 0.55],
    [0.84, 0.84],
    [1.07, 1.07],
  ],
};

function scoreOf(searches: Search[], target: number): Scores[number] {
  return [
    100 * mean(searches.map(({ actual }) => Math.abs(actual - target))),
    100 * mean(searches.map(({ actual, estimated }) => Math.abs(actual - estimated))),
  ];
}

function print(scores: Record<string, Scores>): void {
  const gapOf = (name: string): number => mean(scores[name]!.map(([gap]) => gap));
  const rowOf = (name: string): object => ({
    ...Object.fromEntries(
      scores[name]!.map((pair, at) => [`${100 * TARGETS[at]!}%`, pair.map((value) => value.toFixed(2)).join(' / ')]),
    ),
    'mean gap': gapOf(name).toFixed(2),
  });
  console.table(Object.fromEntries(Object.keys(scores).map((name) => [name, rowOf(name)])));
  const share = (name: string, of: string): string => `${((100 * gapOf(name)) / gapOf(of)).toFixed(0)}%`;
  console.log(`Wordlight's gap is ${share('Wordlight, full', 'Full update')} of full update's (target: at most 50%).`);
  console.log(
    `With occasional updates it is ${share('Wordlight, occasional', 'Full update')} of full update's and ` +
      `${share('Wordlight, occasional', 'Graded')} of the graded approach's (target: under 100% of both).`,
  );
}

export async function run({ data }: EvalOptions): Promise<void> {
  const library = await openLibrary();
  const study = await freshStudy({ language: 'zh' }, library);
  const { lexicon } = study.language;
  const levels = readLevels(join(data, 'hsk'), study.language);
  const { vocabularySize } = atLevel(library.descriptor('zh').levels, 'hsk5');
  const approaches = approachesWith({ lexicon, traits: await traitsOf('zh'), vocabularySize, levels });
  const pool = analysePool(join(data, 'chinese-pool'), study);
  console.log(`${pool.profiles.length} texts, ${pool.list.terms.length} different words`);

  for (const [order, noise] of Object.entries(ORDERS)) {
    const syllabus = syllabusOf(levels, lexicon, noise, seeded(1));
    const scores: Record<string, Scores> = noise ? {} : { ...PAPER };
    const lines: [string, number[]][] = [];
    for (const [name, approach] of Object.entries(approaches)) {
      const runs = TARGETS.map((target) => simulate(pool, approach(), { ...syllabus, target, random: seeded(2) }));
      scores[name] = runs.map((searches, at) => scoreOf(searches, TARGETS[at]!));
      if (IN_FIGURE.includes(name)) lines.push([name, runs[0]!.map(({ actual }) => actual)]);
    }
    console.log(`\nLearning ${syllabus.toLearn.length} words ${order}. NWD Gap / NWD Error at each target, in points:`);
    print(scores);
    if (!noise) writeFileSync(join(ROOT, FIGURE), drawFigure(lines, TARGETS[0]!));
  }
  console.log(`\nFigure 1 is drawn in ${FIGURE}.`);
}
