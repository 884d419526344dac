import { isOwnPage, type Sender } from '../platform/listen';
import type { MarkChange } from '../platform/messages/announcements';
import type { Correction, Sighting, wordMessages } from '../platform/messages/words';
import { tellTabs } from '../platform/tabs';
import { saveCorrection } from '../store/corrections';
import type { Encounter } from '../store/database';
import { saveStatuses, type StatusChange, undoEdit } from '../store/words';
import type { Handlers } from './dispatch';
import { judgePassages } from './judging';
import { forgetStudy, library, requireStudy, studies } from './studies';

/** Brings the models in memory, and then every tab, up to date with changes that are already on disk. */
export async function announce(saved: StatusChange[]): Promise<void> {
  const changes: MarkChange[] = [];
  for (const { language, lemma, status } of saved) {
    const learner = (await studies(language))?.learner;
    if (!learner) continue;
    learner.set(lemma, status);
    changes.push({ language, lemma, mark: learner.mark(lemma) });
  }
  // Without a status, a word's mark depends on whether each occurrence is a name, which only analysis can tell.
  if (saved.some(({ status }) => !status)) await tellTabs('marks.outdated', {});
  else await tellTabs('marks.changed', { changes });
}

function encounterOf({ sentence, source }: Sighting, sender: Sender): Encounter | undefined {
  const { tab } = sender;
  if (tab?.incognito) return undefined;
  // A frame's own address, such as about:srcdoc, leads nowhere.
  return isOwnPage(sender) ? { sentence, ...source } : { sentence, url: tab?.url ?? '', title: tab?.title ?? '' };
}

async function correct(correction: Correction, sender: Sender): Promise<Correction> {
  if (sender.tab?.incognito) throw new Error("A private window saves only a word's status.");
  const { corrections } = await requireStudy(correction.language);
  const { kind, text } = correction;
  const lemma = corrections.lemmas.get(text);
  const before = kind === 'cut' ? corrections.cuts.get(text) : lemma === undefined ? undefined : [lemma];
  await saveCorrection(correction);
  forgetStudy(correction.language);
  await tellTabs('marks.outdated', {});
  return { ...correction, words: before ?? null };
}

export const wordHandlers: Handlers<typeof wordMessages> = {
  'words.judge': judgePassages,
  'word.correct': correct,

  async 'word.set'({ word, status }, sender) {
    const change = { language: library.descriptor(word.language).code, lemma: word.lemma, status };
    const encounter = status === 'learning' ? encounterOf(word, sender) : undefined;
    const edit = await saveStatuses([{ ...change, encounter }]);
    await announce([change]);
    return { edit };
  },

  async 'words.know'({ words }) {
    const changes: StatusChange[] = [];
    for (const word of words) {
      const study = await studies(word.language);
      if (study?.learner.mark(word.lemma) === 'new') changes.push({ ...word, status: 'known' });
    }
    const edit = await saveStatuses(changes);
    await announce(changes);
    return { edit, count: changes.length };
  },

  async 'edit.undo'({ edit, traceless }) {
    await announce(await undoEdit(edit, traceless));
  },
};
