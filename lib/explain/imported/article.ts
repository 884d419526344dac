/** What every dictionary format is read into. */

export interface Definition {
  /** HTML is kept as it came, and lib/ui/card/markup.tsx makes it safe. `see` names the headword to look under. */
  kind: 'text' | 'html' | 'see';
  body: string;
  /** A reading or a part of speech. */
  label?: string;
}

export type Article = Definition & { headword: string };

export interface DictionaryFile {
  title: string;
  /** The language of its headwords, if it says. */
  language?: string;
  /** Its articles a batch at a time, each with the share of the file read so far. */
  batches: Iterable<{ articles: Article[]; done: number }>;
}

/** The files that the user chose, or those in their archive. */
export interface Folder {
  names: string[];
  read(name: string): Uint8Array;
}
