import { type AnalysedPassage, analyze } from '../analysis/analyze';
import { judge, keyOf } from '../analysis/judge';
import { SavedPhrases } from '../analysis/saved-phrases';
import type { Exposure } from '../learner/exposure';
import { isOwnPage, type Sender } from '../platform/listen';
import type { BodyOf } from '../platform/messages/table';
import type { JudgedPassage, Judgement } from '../platform/messages/words';
import { askTab } from '../platform/tabs';
import { withExposure } from './exposures';
import { library, studies } from './studies';

/** Each word of a saved phrase stands for the phrase, so a click or a card there is about the whole. */
function judgePassage({ study, occurrences }: AnalysedPassage, text: string, saved: SavedPhrases): JudgedPassage {
  const phrases = saved.findIn({ text, occurrences, allowsGap: library.descriptor(study.code).allowsGap });
  return {
    language: study.code,
    words: occurrences.map((word) => {
      const phrase = phrases.get(word);
      return [word.start, word.end, phrase ?? keyOf(word), word.pos, phrase ? 'learning' : judge(word, study.learner)];
    }),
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
    if (held >= 0) {
      passages.length = held;
      void askTab(sender.tab!.id!, 'marks.held', {});
    }
  }
  const met = new Set(passages.flatMap((passage) => passage?.study ?? []));
  const saved = new Map([...met].map((study) => [study, new SavedPhrases(study.learner.statuses)]));
  return {
    dominant,
    passages: passages.map((passage, at) =>
      passage ? judgePassage(passage, body.passages[at]!, saved.get(passage.study)!) : null,
    ),
  };
}
