import type { MainText } from '../../analysis/measure';
import { t } from '../../i18n/messages';
import { referencesAmong } from '../pdf/bibliography';
import type { Paragraph } from '../pdf/paragraphs';

/** A document's prose, with its title if it states one. */
export interface DocumentText extends MainText {
  title?: string;
}

export const MAX_FILE_BYTES = 100_000_000;
export const tooLarge = (): Error => new Error(t('problem.too-large', { megabytes: MAX_FILE_BYTES / 1e6 }));
export const tooLong = (): Error => new Error(t('documents.too-long'));

/** Drops empty paragraphs and the bibliography, which is told by its wording as in a PDF. */
export function proseOf(texts: string[], title?: string): DocumentText {
  const paragraphs = texts
    .map((text) => text.trim())
    .filter(Boolean)
    .map((text) => ({ text, size: 1, lines: [{ printed: text }] }) as Paragraph);
  const references = referencesAmong(paragraphs, false);
  const passages = paragraphs.filter((paragraph) => !references.has(paragraph)).map(({ text }) => text);
  return { passages, declaredLanguage: undefined, title: title?.replace(/\s+/g, ' ').trim() || undefined };
}
