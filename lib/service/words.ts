import { t } from '../i18n/messages';
import type { EvidenceKind } from '../learner/evidence';
import type { Learner } from '../learner/learner';
import type { Status } from '../learner/status';
import { isOwnPage, type Sender } from '../platform/listen';
import type { MarkChange } from '../platform/messages/announcements';
import type { BodyOf } from '../platform/messages/table';
import type { Correction, Sighting, wordMessages } from '../platform/messages/words';
import { tellTabs } from '../platform/tabs';
import { saveCorrection } from '../store/corrections';
import type { Encounter } from '../store/database';
import { loadDevice } from '../store/device';
import { saveStatuses, type Statement, type StatusChange, undoEdit } from '../store/words';
import type { Handlers } from './dispatch';
import { judgePassages } from './judging';
import { learnSoon } from './learning';
import { aheadOfSlices } from './slices';
import { forgetStudy, library, requireStudy, studies } from './studies';

/** Beyond this it is cheaper for a tab to ask again about what it shows. */
const MOST_ANNOUNCED = 2000;

/** Brings the models in memory, and then every tab, up to date with changes that are already on disk. */
export async function announce(saved: StatusChange[]): Promise<void> {
  // Without a status, a word's mark depends on whether each occurrence is a name, which only analysis can tell.
  const asksAgain = saved.length > MOST_ANNOUNCED || saved.some(({ status }) => !status);
  const changes: MarkChange[] = [];
  for (const [language, inLanguage] of Map.groupBy(saved, (change) => change.language)) {
    const learner = (await studies(language))?.learner;
    if (!learner) continue;
    for (const { lemma, status } of inLanguage) {
      learner.set(lemma, status);
      if (!asksAgain) changes.push({ language, lemma, mark: learner.mark(lemma) });
    }
    learnSoon(language);
  }
  await (asksAgain ? tellTabs('marks.outdated', {}) : tellTabs('marks.changed', { changes }));
}

/** Saves and announces the changes, and resolves to the id that undoes them. */
export async function changeStatuses(changes: Statement[], isPrivate = false): Promise<string> {
  const edit = await saveStatuses(changes, isPrivate);
  await announce(changes);
  return edit;
}

/** A click that agrees with the mark tells the model no more than leaving it would, and a change of mind little. */
function evidenceOf(lemma: string, status: Status, learner: Learner | undefined): EvidenceKind | undefined {
  if (!learner || learner.statuses.has(lemma) || (status !== 'known' && status !== 'learning')) return undefined;
  return (status === 'known') === (learner.mark(lemma) === 'new') ? 'correction' : 'left-alone';
}

/** Nothing in a private window. */
export function encounterOf({ sentence, source }: Sighting, sender: Sender): Encounter | undefined {
  const { tab } = sender;
  if (tab?.incognito) return undefined;
  // A frame's own address, such as about:srcdoc, leads nowhere.
  return isOwnPage(sender) ? { sentence, ...source } : { sentence, url: tab?.url ?? '', title: tab?.title ?? '' };
}

async function correct(correction: Correction, sender: Sender): Promise<Correction> {
  if (sender.tab?.incognito) throw new Error(t('refusal.private'));
  const { corrections } = await requireStudy(correction.language);
  const { kind, text } = correction;
  const lemma = corrections.lemmas.get(text);
  const before = kind === 'cut' ? corrections.cuts.get(text) : lemma === undefined ? undefined : [lemma];
  await saveCorrection(correction);
  forgetStudy(correction.language);
  await tellTabs('marks.outdated', {});
  return { ...correction, words: before ?? null };
}

async function setWord({ word, status }: BodyOf<'word.set'>, sender: Sender): Promise<{ edit: string }> {
  const isPrivate = sender.tab?.incognito;
  const change = { language: library.descriptor(word.language).code, lemma: word.lemma, status };
  const encounter = status === 'learning' ? encounterOf(word, sender) : undefined;
  const learner = isPrivate ? undefined : (await studies(word.language))?.learner;
  const evidence = evidenceOf(word.lemma, status, learner);
  return { edit: await changeStatuses([{ ...change, encounter, evidence }], isPrivate) };
}

export const wordHandlers: Handlers<typeof wordMessages> = {
  'words.judge': aheadOfSlices(judgePassages),
  'word.set': aheadOfSlices(setWord),
  'word.correct': correct,

  async 'words.know'({ words }, { tab }) {
    const evidence = tab?.incognito ? undefined : 'correction';
    const changes: Statement[] = [];
    for (const word of words) {
      const study = await studies(word.language);
      // Not `mark`, which would pass over a lemma of which only an irregular form was marked.
      if (study && !study.learner.statuses.has(word.lemma)) changes.push({ ...word, status: 'known', evidence });
    }
    return { edit: await changeStatuses(changes, tab?.incognito), count: changes.length };
  },

  async 'edit.undo'({ edit, traceless }) {
    const restored = await undoEdit(edit, traceless, (await loadDevice()).backedUpAt ?? 0);
    await announce(restored);
    return { restored: restored.length };
  },
};
