import { analyzeIn } from '../analysis/analyze';
import { otherCuts } from '../analysis/other-cuts';
import { explain } from '../explain/explanation';
import type { cardMessages } from '../platform/messages/card';
import type { Handlers } from './dispatch';
import { library, requireStudy } from './studies';

export const cardHandlers: Handlers<typeof cardMessages> = {
  async 'word.explain'(word) {
    const [study, dictionary] = await Promise.all([requireStudy(word.language), library.dictionary(word.language)]);
    const occurrences = analyzeIn(study, word.sentence);
    const index = occurrences.findIndex(({ start }) => start === word.start);
    const cuttable = index >= 0 && library.descriptor(word.language).unspaced;
    return {
      ...(await explain(word, study, dictionary)),
      fixes: {
        form: occurrences[index]?.form ?? word.sentence.slice(word.start, word.end).toLowerCase(),
        cuts: cuttable ? otherCuts(word.sentence, occurrences, index) : [],
      },
    };
  },
};
