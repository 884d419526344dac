/** The files in which words leave. Each can be imported again. */
import { NOTE_FIELDS, noteFields } from './anki/note';
import { dateOf, type ExportedWord } from './exported-word';
import { asText, spreadsheetCsv } from './spreadsheet';

export const OWN_HEADINGS = [
  'Word',
  'Language',
  'Status',
  'Meaning',
  'Note',
  'Sentence',
  'Source',
  'Address',
  'Changed (UTC)',
];

export function wordsCsv(words: ExportedWord[]): string {
  const rows = words.map(({ lemma, language, status, meaning, note, sentence, title, url, editedAt }) => {
    const changed = dateOf(editedAt) ? new Date(editedAt).toISOString().slice(0, 19).replace('T', ' ') : '';
    return [lemma, language, status, meaning, note, sentence, title, url, changed];
  });
  return spreadsheetCsv(OWN_HEADINGS, rows);
}

export function plainList(lemmas: string[]): string {
  return lemmas.map((lemma) => `${asText(lemma)}\n`).join('');
}

/** With the header lines that Anki reads from 2.1.54 on. Only a link has quotation marks, so no field needs quoting. */
export function ankiText(words: ExportedWord[]): string {
  const head = ['#separator:Tab', '#html:true', `#columns:${NOTE_FIELDS.join('\t')}`, '#tags:wordlight'];
  const rows = words.map((word) => Object.values(noteFields(word)).join('\t'));
  return `${[...head, ...rows].join('\n')}\n`;
}
