/** Measures the text that an open tab shows, so that pages behind a login and pages built by scripts count. */
import { browser } from 'wxt/browser';
import { type MainText, measure, type Measurement } from '../analysis/measure';
import { MAX_TEXT_LENGTH, type Problem, problemOfStatus, TEASER_LENGTH } from '../analysis/problem';
import { askOffscreen } from '../platform/offscreen';
import { askTab } from '../platform/tabs';
import type { Ending } from '../store/texts';
import { studies } from './studies';

/** A top frame with less text than this is taken for a wrapper, and its largest frame for the text. */
const WRAPPER_LENGTH = 500;

interface Snapshot {
  source: string;
  isPlainText: boolean;
  showsPassword?: boolean;
  status?: number;
}

/** Why the page may be standing in for the text that its address names. */
type Doubt = { doubt?: Problem };

/** Runs in each frame of the tab, so it uses nothing from this module. */
function snapshot(maxLength: number): Snapshot | 'too-long' | 'pdf-elsewhere' {
  if (document.contentType === 'application/pdf') return 'pdf-elsewhere';
  const root = document.documentElement;
  const isPlainText = document.contentType === 'text/plain';
  if (!(root instanceof HTMLElement)) return { source: '', isPlainText };
  const closedRootOf = (host: HTMLElement): ShadowRoot | null | undefined =>
    import.meta.env.FIREFOX ? host.openOrClosedShadowRoot : chrome.dom.openOrClosedShadowRoot(host);
  const shadowRoots: ShadowRoot[] = [];
  for (let scope: ParentNode | undefined = document, next = 0; scope; scope = shadowRoots[next++]) {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_ELEMENT);
    for (let element; (element = walker.nextNode() as HTMLElement | null);) {
      const isCustom = element.localName.includes('-') && element instanceof HTMLElement;
      const shadow = element.shadowRoot ?? (isCustom ? closedRootOf(element) : null);
      if (shadow) shadowRoots.push(shadow);
    }
  }
  const source = isPlainText
    ? document.body.textContent
    : `<!doctype html><html lang="${encodeURIComponent(root.lang)}">${root.getHTML({ shadowRoots })}`;
  const showsPassword = [...document.querySelectorAll('input[type=password]')].some((field) =>
    field.checkVisibility({ visibilityProperty: true }),
  );
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A script may have moved on to another address since.
  const status = load?.name.split('#')[0] === location.href.split('#')[0] ? load?.responseStatus : undefined;
  return source.length > maxLength ? 'too-long' : { source, isPlainText, status, showsPassword };
}

/** The main text of a web page in a tab, and the frame that it is in. */
export async function textOfTab(
  tabId: number,
): Promise<(MainText & Doubt & { frameId: number }) | { problem: Problem }> {
  const frames = await browser.scripting
    .executeScript({
      target: { tabId, allFrames: true },
      func: snapshot,
      args: [MAX_TEXT_LENGTH],
      injectImmediately: true,
    })
    .catch(() => undefined);
  if (!frames?.length) return { problem: { kind: 'closed-page' } };

  let best: MainText & { walled?: boolean } = { passages: [], declaredLanguage: undefined };
  let [bestLength, bestFrame] = [0, 0];
  for (const { frameId, result } of frames.sort((a, b) => a.frameId - b.frameId)) {
    if (typeof result === 'string' && frameId === 0) return { problem: { kind: result } };
    if (!result || typeof result === 'string') continue;
    const extraction = await askOffscreen('page.extract', result);
    if ('problem' in extraction && frameId === 0) return extraction;
    if ('problem' in extraction) continue;
    const length = extraction.passages.join('').length;
    if (length > bestLength) [best, bestLength, bestFrame] = [extraction, length, frameId];
    if (frameId === 0 && length >= WRAPPER_LENGTH) break;
  }
  const { status = 0 } = (frames[0]!.result ?? {}) as Snapshot;
  // Some sites that are built by scripts serve every article as an error.
  const error = status >= 400 && bestLength < TEASER_LENGTH ? problemOfStatus(status) : undefined;
  const doubt = error ?? (best.walled ? ({ kind: 'login' } as const) : undefined);
  return { ...best, frameId: bestFrame, doubt };
}

export async function measureTab(tabId: number): Promise<Measurement & Doubt & { ending?: Ending }> {
  const fromReader = await askTab(tabId, 'text.measure', {});
  if (fromReader) return fromReader;
  const text = await textOfTab(tabId);
  if ('problem' in text) return text;
  const { doubt, frameId, ending: words } = text;
  return { ...(await measure(text, studies)), doubt, ending: { frameId, words } };
}
