import { type AnalysedPassage, analyze } from '../analysis/analyze';
import { judge, keyOf } from '../analysis/judge';
import type { Exposure } from '../learner/exposure';
import { isOwnPage, type Sender } from '../platform/listen';
import type { BodyOf } from '../platform/messages/table';
import type { JudgedPassage, Judgement } from '../platform/messages/words';
import { withExposure } from './exposures';
import { studies } from './studies';

function judgePassage({ study, occurrences }: AnalysedPassage): JudgedPassage {
  return {
    language: study.code,
    words: occurrences.map((word) => [word.start, word.end, keyOf(word), word.pos, judge(word, study.learner)]),
  };
}

function admits(exposure: Exposure, { study, occurrences }: AnalysedPassage): boolean {
  // A name tells the site nothing, unless the user has said something about it.
  const telling = occurrences.filter((word) => !word.name || study.learner.statuses.has(keyOf(word)));
  return exposure.admit(telling.map(keyOf), study.language.lexicon);
}

export async function judgePassages(body: BodyOf<'words.judge'>, sender: Sender): Promise<Judgement> {
  const { dominant, passages } = await analyze(body.passages, body.expected, studies);
  if (!isOwnPage(sender)) {
    const held = await withExposure(sender.tab!.id!, (exposure) =>
      passages.findIndex((passage) => passage && !admits(exposure, passage)),
    );
    if (held >= 0) passages.length = held;
  }
  return { dominant, passages: passages.map((passage) => (passage ? judgePassage(passage) : null)) };
}
