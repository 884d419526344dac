/** What puppeteer cannot do in Firefox: the browser's own window, the extension's pages, and closed shadow roots. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import { FIREFOX_ORIGIN } from './firefox';

const PATIENCE_MS = 20_000;

/** One WebDriver BiDi command. */
export async function command<Result>(browser: Browser, method: string, params: object): Promise<Result> {
  const { connection } = browser as unknown as {
    connection: { send(method: string, params: object): Promise<{ result: Result }> };
  };
  return (await connection.send(method, params)).result;
}

/** Calls a function in a browsing context. The first argument may be a node's reference, and the result is JSON. */
export async function callIn<Result>(
  browser: Browser,
  context: string,
  action: unknown,
  values: unknown[],
  node?: object,
): Promise<Result> {
  const { result, exceptionDetails } = await command<{
    result?: { value?: string };
    exceptionDetails?: { text: string };
  }>(browser, 'script.callFunction', {
    functionDeclaration: `async (...nodes) => JSON.stringify(await (${action})(...nodes, ...${JSON.stringify(values)}))`,
    arguments: node ? [node] : [],
    target: { context },
    awaitPromise: true,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.text);
  return result?.value && JSON.parse(result.value);
}

async function windowContext(browser: Browser): Promise<string> {
  const { contexts } = await command<{ contexts: { context: string }[] }>(browser, 'browsingContext.getTree', {
    'moz:scope': 'chrome',
  });
  return contexts[0]!.context;
}

/** Runs a function in the browser's own window, where its toolbar and settings are. */
export async function inWindow<Result>(browser: Browser, action: unknown, ...values: unknown[]): Promise<Result> {
  return callIn(browser, await windowContext(browser), action, values);
}

/** The tab whose address starts so, once it has loaded. Firefox reports no navigation to an extension's page. */
export async function tabAt(browser: Browser, start: string): Promise<Page> {
  const isThere = (wanted: string): boolean => location.href.startsWith(wanted) && document.readyState === 'complete';
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    for (const page of await browser.pages()) if (await page.evaluate(isThere, start).catch(() => false)) return page;
  }
  throw new Error(`No tab shows ${start}.`);
}

/** Opens one of the extension's pages from another. */
export async function openOwnTab(ownPage: Page, path: string): Promise<Page> {
  await ownPage.evaluate((url) => chrome.tabs.create({ url }), path);
  return tabAt(ownPage.browser(), FIREFOX_ORIGIN + path);
}
