import * as v from 'valibot';
import { analyze } from '../../lib/analysis/analyze';
import { noCorrections } from '../../lib/analysis/corrections';
import { densityOf } from '../../lib/analysis/density';
import { judge } from '../../lib/analysis/judge';
import { capitalised } from '../../lib/language/alphabetic/form-record';
import { ProfileBuilder } from '../../lib/analysis/profile';
import type { Study } from '../../lib/analysis/study';
import type { LanguageLibrary } from '../../lib/language/library';
import { atLevel, Learner } from '../../lib/learner/learner';
import { Trainer } from '../../lib/learner/trainer';
import { traitsOf } from '../packs/traits/open';
import { evidenceFrom } from './writing';

const requestSchema = v.object({
  language: v.string(),
  text: v.string(),
  // Not `v.record`, which drops the word "constructor".
  answers: v.nullish(
    v.custom<Record<string, boolean>>(
      (answers) => answers instanceof Object && Object.values(answers).every((known) => typeof known === 'boolean'),
      'Expected an object of true and false',
    ),
  ),
  writing: v.nullish(v.array(v.string())),
  native: v.nullish(v.string()),
});
export type ProbeRequest = v.InferOutput<typeof requestSchema>;

export interface ProbeReply {
  nwd: number;
  words: { start: number; end: number; lemma: string; name: boolean; known: boolean }[];
}

export function parseRequest(line: string): ProbeRequest {
  const parsed = v.safeParse(requestSchema, JSON.parse(line));
  if (!parsed.success) throw new Error(v.summarize(parsed.issues));
  return parsed.output;
}

/** A new user at the default level, who has given these answers. */
export async function freshStudy(request: Omit<ProbeRequest, 'text'>, library: LanguageLibrary): Promise<Study> {
  const { code, levels, defaultLevel } = library.descriptor(request.language);
  const language = await library.language(code);
  const { vocabularySize, level } = atLevel(levels, defaultLevel);
  const nativeLanguage = request.native?.toLowerCase().split(/[-_]/)[0];
  const traits = await traitsOf(code, nativeLanguage);
  const study = { code, language, corrections: noCorrections() };
  const writing = request.writing?.length ? await evidenceFrom(request.writing, study) : undefined;
  const trainer = new Trainer(
    new Learner(language.lexicon, vocabularySize, new Map(), { level, traits, nativeLanguage, writing }),
  );
  for (const [word, known] of Object.entries(request.answers ?? {})) {
    // Knowing a name says nothing about a vocabulary.
    const isName = language.analyze(capitalised(word))[0]?.name ?? true;
    if (isName) trainer.learner.set(language.lemmaOf(word), known ? 'known' : 'learning');
    else trainer.answer(language.lemmaOf(word), known);
  }
  return { ...study, learner: trainer.refit() };
}

export async function probe(request: ProbeRequest, library: LanguageLibrary): Promise<ProbeReply> {
  const study = await freshStudy(request, library);
  const lines = [...request.text.matchAll(/.+/g)];
  const analysis = await analyze(
    lines.map(([line]) => line),
    study.code,
    async (code) => (code === study.code ? study : undefined),
  );
  const words = analysis.passages.flatMap((passage, line) =>
    (passage?.occurrences ?? []).map((word) => ({
      start: lines[line]!.index + word.start,
      end: lines[line]!.index + word.end,
      lemma: word.lemma,
      name: word.name,
      known: judge(word, study.learner) === 'none',
    })),
  );
  return { nwd: densityOf(new ProfileBuilder().add(analysis).profile(study.code), study.learner).nwd, words };
}
