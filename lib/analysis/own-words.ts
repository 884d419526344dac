/** Counts the words of a text that the user wrote. */
import type { PartOfSpeech } from '../language/contract';
import { identifyPassages } from '../language/identify/identify';
import { lemmaOfTerm } from '../learner/term';
import type { WordCount } from '../learner/writing/counts';
import { analyzeIn } from './analyze';
import type { MainText } from './measure';
import type { Problem } from './problem';
import type { TextProfile } from './profile';
import type { Studies } from './study';

export interface OwnWords {
  language: string;
  runningWords: number;
  /** Without names, and in alphabetical order, so that nothing is left of the sentences. */
  words: WordCount[];
}

/** In characters. A tab that waits for its marks gets its turn this often. */
const LENGTH_BETWEEN_PAUSES = 20_000;
/** A text without paragraphs is cut between words. */
const PIECE = new RegExp(`[^]{1,${LENGTH_BETWEEN_PAUSES}}\\S{0,100}`, 'g');

class WordTally {
  private readonly counts = new Map<string, WordCount>();

  add(lemma: string, pos: PartOfSpeech | null, count = 1): void {
    const key = `${lemma}\t${pos}`;
    const entry = this.counts.get(key);
    if (entry) entry[2] += count;
    else this.counts.set(key, [lemma, pos, count]);
  }

  sorted(): WordCount[] {
    return [...this.counts.keys()].sort().map((key) => this.counts.get(key)!);
  }
}

export function ownWordsOfProfile({ language, runningWords, lemmas, counts }: TextProfile): OwnWords {
  const tally = new WordTally();
  lemmas.forEach((term, index) => tally.add(lemmaOfTerm(term), null, counts[index]));
  return { language, runningWords, words: tally.sorted() };
}

/** Only the passages in the text's main language count: a quotation in another shows nothing about its author. */
export async function countOwnWords(text: MainText, studies: Studies): Promise<OwnWords | { problem: Problem }> {
  const passages = text.passages.flatMap((passage) => passage.match(PIECE) ?? []);
  if (passages.length === 0) return { problem: { kind: 'no-text' } };
  const { dominant, languages } = identifyPassages(passages, text.declaredLanguage);
  const study = dominant && (await studies(dominant));
  if (!study) return { problem: { kind: 'other-language', language: dominant } };

  const tally = new WordTally();
  let [runningWords, sincePause] = [0, 0];
  for (const [index, passage] of passages.entries()) {
    if (languages[index] !== dominant) continue;
    for (const { lemma, pos, name } of analyzeIn(study, passage)) {
      runningWords++;
      if (!name) tally.add(lemma, pos);
    }
    if ((sincePause += passage.length) < LENGTH_BETWEEN_PAUSES) continue;
    sincePause = 0;
    await new Promise((resume) => setTimeout(resume));
  }
  if (runningWords === 0) return { problem: { kind: 'no-text' } };
  return { language: dominant, runningWords, words: tally.sorted() };
}
