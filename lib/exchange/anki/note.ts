/** A word as an Anki note, whose fields are HTML. */
import type { ExportedWord } from '../exported-word';

export type NoteContent = Omit<ExportedWord, 'status' | 'editedAt'>;

/** The meaning is second, so that Anki's Basic note type, which takes two fields, makes a whole card. */
export const NOTE_FIELDS = ['Word', 'Meaning', 'Sentence', 'Source'] as const;

export const NOTE_TYPE = {
  modelName: 'Wordlight',
  inOrderFields: NOTE_FIELDS,
  cardTemplates: [
    {
      Name: 'Recognition',
      Front: '<h1>{{Word}}</h1><p>{{Sentence}}</p>',
      Back: '{{FrontSide}}<hr id="answer"><p>{{Meaning}}</p><small>{{Source}}</small>',
    },
  ],
};

/** Anki also acts on `[sound:…]`, `[latex]`, `{{c1::…}}` and `\(`, and a spreadsheet on a leading sign. */
function escaped(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[&<>"[{\\]|^[#=+@-]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function noteFields(word: NoteContent): Record<(typeof NOTE_FIELDS)[number], string> {
  const source = escaped(word.title || word.url);
  return {
    Word: escaped(word.lemma),
    Meaning: [word.note, word.meaning].filter(Boolean).map(escaped).join('<br>'),
    Sentence: escaped(word.sentence),
    Source: /^https?:\/\//.test(word.url) ? `<a href="${escaped(word.url)}">${source}</a>` : source,
  };
}
