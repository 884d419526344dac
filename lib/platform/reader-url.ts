import { browser } from 'wxt/browser';

const READER = `${browser.runtime.getURL('/reader.html')}?`;

/** The address at which the reader shows the PDF that is at `url`, or a saved copy. */
export function readerUrl(query: { url: string } | { saved: string; name: string }): string {
  return READER + new URLSearchParams(query);
}

/** What an address asks of the reader. Nothing for an address of anything else. */
export function readerQuery(url: string): URLSearchParams | undefined {
  return url.startsWith(READER) ? new URL(url).searchParams : undefined;
}

export function withoutFragment(url: string): string {
  return url.replace(/#.*/s, '');
}
