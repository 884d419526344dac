import { analyze } from '../analysis/analyze';
import { termOf } from '../analysis/judge';
import { ProfileBuilder } from '../analysis/profile';
import type { PartOfSpeech } from '../language/contract';
import { hash } from '../language/table';
import { lemmaOfTerm } from '../learner/term';
import type { readerMessages, UnknownLemmas } from '../platform/messages/reader';
import { loadPosition, savePosition } from '../store/positions';
import type { Handlers } from './dispatch';
import { watchMimeHandler } from './pdf-take-over/chrome';
import { takeCaughtPdf, watchResponses } from './pdf-take-over/firefox';
import { watchLinkMenu } from './reader-menu';
import { library, studies } from './studies';

export const readerHandlers: Handlers<typeof readerMessages> = {
  async 'reader.wake'() {
    await Promise.all(library.descriptors.map(({ code }) => studies(code)));
  },

  'reader.takeCaught': async (_, { tab }) => (import.meta.env.FIREFOX ? takeCaughtPdf(tab!.id!) : null),

  'reader.position': async ({ fingerprint }) => (await loadPosition(fingerprint)) ?? null,

  async 'reader.savePosition'({ fingerprint, position }, { tab }) {
    if (!tab?.incognito) await savePosition(fingerprint, position);
  },

  async 'reader.profilePage'({ passages, expected }) {
    const analysis = await analyze(passages, expected, studies);
    const builder = new ProfileBuilder().add(analysis);
    const byLanguage = new Map<string, Map<string, PartOfSpeech>>();
    for (const { study, occurrences } of analysis.passages.filter((passage) => passage !== undefined)) {
      const parts = byLanguage.get(study.code) ?? new Map<string, PartOfSpeech>();
      byLanguage.set(study.code, parts);
      for (const word of occurrences.toReversed()) if (!word.name) parts.set(termOf(word), word.pos);
    }
    const profiles = [...byLanguage].map(([language, parts]) => {
      const profile = builder.profile(language);
      return { ...profile, partsOfSpeech: profile.lemmas.map((lemma) => parts.get(lemma)!) };
    });
    return { dominant: analysis.dominant, profiles };
  },

  async 'reader.unknown'({ language, lemmas }) {
    const study = await studies(language);
    if (!study) return null;
    const words: UnknownLemmas['words'] = [];
    for (const lemma of lemmas) {
      const mark = study.learner.mark(lemma);
      if (mark === 'none') continue;
      const rank = study.language.lexicon.rank(lemmaOfTerm(lemma));
      words.push([lemma, mark, Number.isFinite(rank) ? Math.round(rank) : null]);
    }
    return { words, corrections: hash(JSON.stringify([...study.corrections.lemmas, ...study.corrections.cuts])) };
  },
};

export function watchReader(): void {
  watchLinkMenu();
  if (import.meta.env.FIREFOX) watchResponses();
  else watchMimeHandler();
}
