import { LONGEST_RUN } from '../language/alphabetic/scan';
import { analyze } from './analyze';
import { MAX_TEXT_LENGTH, type Problem } from './problem';
import { ProfileBuilder, type TextProfile } from './profile';
import type { Studies } from './study';
import { lengthOf, TextExtent } from './text-extent';

export type Measurement = { profile: TextProfile; skippedTokens: number } | { problem: Problem };

export interface MainText {
  passages: string[];
  declaredLanguage: string | undefined;
  /** A page's last few words, exactly as one of its text nodes has them. */
  ending?: string;
}

/** Small enough that a tab waiting for its marks is not held up behind a long text. */
const BATCH_LENGTH = 20_000;
const OVERLONG_TOKEN = new RegExp(`[\\p{Script=Latin}\\d]{${LONGEST_RUN + 1},}`, 'gu');

function* batchesOf(passages: string[]): Generator<string[]> {
  let batch: string[] = [];
  let length = 0;
  for (const passage of passages) {
    batch.push(passage);
    length += passage.length;
    if (length < BATCH_LENGTH) continue;
    yield batch;
    [batch, length] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Profiles a whole text in the language that most of it is written in. */
export async function measure({ passages, declaredLanguage }: MainText, studies: Studies): Promise<Measurement> {
  if (lengthOf(passages) > MAX_TEXT_LENGTH) return { problem: { kind: 'too-long' } };

  const builder = new ProfileBuilder();
  const extent = new TextExtent();
  let skippedTokens = 0;
  for (const batch of batchesOf(passages)) {
    const analysis = await analyze(batch, extent.dominant ?? declaredLanguage, studies);
    builder.add(analysis);
    extent.add(batch, analysis.dominant);
    skippedTokens += batch.join(' ').match(OVERLONG_TOKEN)?.length ?? 0;
    await new Promise((resume) => setTimeout(resume));
  }
  const study = extent.dominant ? await studies(extent.dominant) : undefined;
  return extent.measurement(study && builder.profile(study.code), skippedTokens);
}
