/** Notices when a page has been read. It is injected into unread bookmarks only, so no other page pays for it. */
import { browser } from 'wxt/browser';
import type { Ending } from '../../store/texts';

/** 300 words a minute, which is quick for a second language. */
const MS_PER_WORD = 200;

/** Runs in the tab, so it uses nothing from this module. It looks at the layout only once scrolling has stopped. */
function watchForEnd(lastWords: string, readingMs: number): void {
  const scope = globalThis as { endWatch?: AbortController };
  scope.endWatch?.abort();
  const watch = (scope.endWatch = new AbortController());
  const address = (): string => location.href.replace(/#(?![/!]).*/s, '');
  const watched = address();
  let last: Text | undefined;
  let resting: ReturnType<typeof setTimeout> | undefined;

  function findLast(): Text | undefined {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    let found: Text | undefined;
    for (let node; lastWords && (node = walker.nextNode() as Text | null);) {
      if (node.data.includes(lastWords) && node.parentElement!.checkVisibility()) found = node;
    }
    return found;
  }

  /** Comments and a footer may follow the text. Only where its last words cannot be found does the page's end count. */
  function isAtEnd(): boolean {
    if (!last?.isConnected) last = findLast();
    if (!last) return scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    const range = new Range();
    range.selectNode(last);
    const { bottom, height } = range.getBoundingClientRect();
    return height > 0 && bottom <= innerHeight + 2;
  }

  function look(): void {
    if (watch.signal.aborted || document.hidden || address() !== watched || !isAtEnd()) return;
    watch.abort();
    // After an update of the extension there is nobody to tell.
    if (chrome.runtime?.id) void chrome.runtime.sendMessage({ to: 'background', type: 'tab.finished', body: {} });
  }

  function lookIn(delay: number): void {
    clearTimeout(resting);
    resting = setTimeout(look, delay);
  }

  const options = { capture: true, passive: true, signal: watch.signal };
  // A carousel that turns by itself scrolls too, but only sideways.
  const onScroll = ({ target }: Event): unknown =>
    (target === document || (target as Element).scrollTop) && lookIn(200);
  addEventListener('scrollend', onScroll, options);
  // A text that fits the screen is never scrolled, and counts once there has been time to read it.
  document.addEventListener('visibilitychange', () => lookIn(readingMs), options);
  lookIn(scrollY > 0 ? 0 : readingMs);
}

export async function startEndWatch(tabId: number, { frameId, words }: Ending, runningWords: number): Promise<void> {
  const target = { tabId, frameIds: [frameId] };
  await browser.scripting
    .executeScript({ target, func: watchForEnd, args: [words ?? '', runningWords * MS_PER_WORD] })
    // The tab may have closed meanwhile.
    .catch(() => undefined);
}
