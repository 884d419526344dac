import { browser } from 'wxt/browser';
import { withoutFragment } from '../../platform/reader-url';
import type { View } from './view';

/** Names the tab, and so its bookmark. As a MIME handler the reader is a frame, and the title is the outer page's. */
export function showTitle({ source: { stream } }: View, title: string): void {
  document.title = title;
  if (!stream || stream.embedded) return;
  browser.scripting
    .executeScript({ target: { tabId: stream.tabId }, func: (text: string) => (document.title = text), args: [title] })
    // The browser bars us from some pages, such as local files. Their tabs keep the address as their title.
    .catch(() => {});
}

/** Follows a `#page=` that the user types, or an embedding page sets, while the document is open. */
export function followFragments({ source, links, closed }: View): void {
  const { stream, url } = source;
  const follow = (changed: string): void => links.followFragment(changed);
  if (!stream) return addEventListener('hashchange', (event) => follow(event.newURL), { signal: closed });
  browser.webNavigation.onReferenceFragmentUpdated.addListener((change) => {
    if (change.tabId === stream.tabId && withoutFragment(change.url) === withoutFragment(url)) follow(change.url);
  });
}
