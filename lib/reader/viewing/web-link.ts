/**
 * A link followed straight from an extension's page would carry the user's SameSite=Strict cookies, which a link on a
 * web page cannot. So the new tab starts on a page that has no origin, and that page sends the browser on.
 */
import { browser } from 'wxt/browser';
import { openTab } from '../opening/hand-over';

export async function followWebLink(url: string, active: boolean): Promise<void> {
  const refresh = Object.assign(document.createElement('meta'), { httpEquiv: 'refresh', content: `0;url=${url}` });
  if (!import.meta.env.FIREFOX) {
    await openTab(`data:text/html;charset=utf-8,${encodeURIComponent(refresh.outerHTML)}`, active);
    return;
  }
  // Firefox opens no tab at a data: address, but its blank page has no origin either.
  const { id } = await openTab('about:blank', active);
  await browser.scripting.executeScript({
    target: { tabId: id! },
    func: (content) =>
      document.head.append(Object.assign(document.createElement('meta'), { httpEquiv: 'refresh', content })),
    args: [refresh.content],
  });
}
