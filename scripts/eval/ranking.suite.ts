/** Whether density puts the three versions of each OneStopEnglish article in order, at every level. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { densityOf } from '../../lib/analysis/density';
import { measure } from '../../lib/analysis/measure';
import { atLevel, Learner } from '../../lib/learner/learner';
import { openLibrary } from '../packs/library';
import { traitsOf } from '../packs/traits/open';
import { freshStudy } from '../probe/probe';
import type { EvalOptions } from './run';

const VERSIONS = ['ele', 'int', 'adv'];

export async function run({ data }: EvalOptions): Promise<void> {
  const library = await openLibrary();
  const { levels, defaultLevel } = library.descriptor('en');
  const lines = readFileSync(join(data, 'onestop/onestop.jsonl'), 'utf8').trim().split('\n');
  const study = await freshStudy({ language: 'en' }, library);
  const articles = [];
  for (const article of lines.map((line) => JSON.parse(line))) {
    const profiles = [];
    for (const version of VERSIONS) {
      const text = { passages: article[version].split('\n'), declaredLanguage: 'en' };
      const measurement = await measure(text, async (code) => (code === 'en' ? study : undefined));
      if ('problem' in measurement) throw new Error(`"${article.title}" was not measured: ${measurement.problem.kind}`);
      profiles.push(measurement.profile);
    }
    articles.push(profiles);
  }

  const table: Record<string, object> = {};
  for (const { id } of levels) {
    const { vocabularySize, level } = atLevel(levels, id);
    const learner = new Learner(study.language.lexicon, vocabularySize, new Map(), {
      level,
      traits: await traitsOf('en'),
    });
    const densities = articles.map((profiles) => profiles.map((profile) => densityOf(profile, learner).nwd));
    const ordered = densities.filter(([easy, middle, hard]) => easy! < middle! && middle! < hard!).length;
    const mean = (version: number): string =>
      ((100 * densities.reduce((sum, three) => sum + three[version]!, 0)) / densities.length).toFixed(1);
    table[id === defaultLevel ? `${id} (default)` : id] = {
      'in order': `${ordered} of ${articles.length} (${((100 * ordered) / articles.length).toFixed(1)}%)`,
      'mean NWD, %': VERSIONS.map((_, version) => mean(version)).join(' < '),
    };
  }
  console.table(table);
}
