import { t } from '../../i18n/messages';
import { send } from '../../platform/send';
import { shortMeaning } from '../../ui/card/entry-view';
import type { View } from '../viewing/view';
import { glossaryCsv, type GlossaryRow } from './glossary';
import { occurrencesOn } from './occurrences';
import { type ListedWord, locate } from './tally';
import type { Words } from './words';

/** Saves the words, all of one language, each with the sentence where it first occurs and its meaning there. */
export async function exportGlossary(
  view: View,
  { text, surface }: Words,
  words: ListedWord[],
  onProgress: (done: number) => void,
): Promise<void> {
  const rows = new Map<ListedWord, GlossaryRow>();
  const byFirstPage = Map.groupBy(words, (word) => locate(word, 0)!.page);
  for (const [page, onPage] of [...byFirstPage].sort(([a], [b]) => a - b)) {
    await view.pace.calm();
    const occurrences = await occurrencesOn(text, page, onPage[0]!.language);
    for (const word of onPage) {
      const sighting = occurrences.find((one) => one.word.lemma === word.lemma)?.word.sighting(surface);
      const entry = sighting && (await send('word.explain', sighting)).entry;
      const sentence = sighting?.sentence.replaceAll('\u00ad', '') ?? '';
      rows.set(word, { ...word, page, meaning: shortMeaning(entry) ?? '', sentence });
    }
    onProgress(rows.size);
  }
  const csv = glossaryCsv(words.map((word) => rows.get(word)!));
  view.downloads.downloadData(
    new TextEncoder().encode(csv),
    t('reader.glossary.file', { name: view.name.replace(/\.pdf$/i, '') }),
    'text/csv',
  );
}
