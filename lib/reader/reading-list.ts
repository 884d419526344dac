/** The reader's part in the reading list. */
import { browser } from 'wxt/browser';
import { t } from '../i18n/messages';
import { isAtEnd } from '../marking/scrolling';
import { withoutFragment } from '../platform/reader-url';
import { saveCopy } from '../platform/saved-pdfs';
import { send } from '../platform/send';
import type { View } from './viewing/view';
import type { DocumentWords } from './words/document-words';

/** Tells the background when the document has been counted, and when it has been read. It keeps that of bookmarks only. */
export function reportReading({ source, viewer, pdf, page, closed }: View, words: DocumentWords): void {
  if (source.stream?.embedded) return;
  void words.measurement().then(() => (closed.aborted ? undefined : send('tab.counted', {})));

  function lookForEnd(): void {
    // Pages of references after the text need not be read.
    const { blankPages } = words.lists.peek();
    let last = pdf.numPages;
    while (last > 1 && blankPages.has(last)) last--;
    if (page.peek() > last || isAtEnd(viewer.container)) void send('tab.finished', {});
  }
  viewer.container.addEventListener('scrollend', lookForEnd, { signal: closed });
}

/** A file picked inside another address's frame cannot take an address of its own, and a blob's does not last. */
export function canBeSaved({ source }: View): boolean {
  return window === top || /^(https?|file):/.test(source.url);
}

/** Bookmarks the document, which puts it in the reading list. */
export async function saveToReadingList({ source, pdf, name }: View, title: string): Promise<void> {
  if ((await browser.tabs.getCurrent())?.incognito) throw new Error(t('reader.saving.private'));
  const url = withoutFragment(source.url) || (await saveCopy((await pdf.getData()) as Uint8Array<ArrayBuffer>, name));
  if (!source.url) history.replaceState(null, '', url);
  if ((await browser.bookmarks.search({ url })).length === 0) await browser.bookmarks.create({ url, title });
}
