import { browser } from 'wxt/browser';

/** The address at which the reader shows the PDF that is at `url`. */
export function readerUrl(url: string): string {
  return `${browser.runtime.getURL('/reader.html')}?${new URLSearchParams({ url })}`;
}
