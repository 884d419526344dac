/** The Chinese texts, analysed and packed as the reading list's are. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { analyzeIn } from '../../../lib/analysis/analyze';
import { visitCounts } from '../../../lib/analysis/packed-counts';
import { MIN_WORDS } from '../../../lib/analysis/problem';
import { ProfileBuilder } from '../../../lib/analysis/profile';
import type { Study } from '../../../lib/analysis/study';
import { type PackedProfile, TermList } from '../../../lib/analysis/term-list';

export interface Pool {
  list: TermList;
  profiles: PackedProfile[];
  /** For each term, its place in the list and the texts that use it. */
  uses: Map<string, { place: number; texts: number[] }>;
}

function indexed(list: TermList, profiles: PackedProfile[]): Pool {
  const uses = list.terms.map((_, place) => ({ place, texts: [] as number[] }));
  profiles.forEach(({ counts }, text) =>
    visitCounts(counts, (place) => uses[place]!.texts.at(-1) === text || uses[place]!.texts.push(text)),
  );
  return { list, profiles, uses: new Map(uses.map((use) => [list.terms[use.place]!, use])) };
}

export function analysePool(folder: string, study: Study): Pool {
  const list = new TermList();
  const profiles: PackedProfile[] = [];
  for (const file of readdirSync(folder)
    .filter((name) => name.endsWith('.jsonl.gz'))
    .sort()) {
    for (const line of gunzipSync(readFileSync(join(folder, file)))
      .toString()
      .trim()
      .split('\n')) {
      const passages = [{ study, occurrences: analyzeIn(study, JSON.parse(line).text) }];
      const profile = new ProfileBuilder().add({ dominant: study.code, passages }).profile(study.code);
      if (profile.runningWords >= MIN_WORDS) profiles.push(list.pack(profile));
    }
  }
  return indexed(list, profiles);
}
