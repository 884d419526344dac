import { LONGEST_RUN } from '../language/alphabetic/scan';
import { analyze } from './analyze';
import { MAX_TEXT_LENGTH, MIN_WORDS, type Problem } from './problem';
import { ProfileBuilder, type TextProfile } from './profile';
import type { Studies } from './study';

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

function lengthOf(passages: string[]): number {
  return passages.reduce((sum, passage) => sum + passage.length, 0);
}

/** Profiles a whole text in the language that most of it is written in. */
export async function measure({ passages, declaredLanguage }: MainText, studies: Studies): Promise<Measurement> {
  if (passages.length === 0) return { problem: { kind: 'no-text' } };
  if (lengthOf(passages) > MAX_TEXT_LENGTH) return { problem: { kind: 'too-long' } };

  const builder = new ProfileBuilder();
  const lengths = new Map<string | undefined, number>();
  let dominant = declaredLanguage;
  let skippedTokens = 0;
  for (const batch of batchesOf(passages)) {
    const analysis = await analyze(batch, dominant, studies);
    builder.add(analysis);
    lengths.set(analysis.dominant, (lengths.get(analysis.dominant) ?? 0) + lengthOf(batch));
    dominant = [...lengths].sort((a, b) => b[1] - a[1])[0]![0];
    skippedTokens += batch.join(' ').match(OVERLONG_TOKEN)?.length ?? 0;
    await new Promise((resume) => setTimeout(resume));
  }

  if (!dominant || !(await studies(dominant))) return { problem: { kind: 'other-language', language: dominant } };
  const profile = builder.profile(dominant);
  return profile.runningWords < MIN_WORDS ? { problem: { kind: 'too-short' } } : { profile, skippedTokens };
}
