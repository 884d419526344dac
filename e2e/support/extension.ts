/** `test` with the built extension in a new profile, and a web site on loopback. */
import { test as base } from '@playwright/test';
import { askerIn } from '../../scripts/browser/drive';
import { launch } from '../../scripts/browser/launch';
import { serve } from '../../scripts/browser/serve';

export { expect } from '@playwright/test';

export async function welcomePageOf(context) {
  const find = () => context.pages().find((page) => page.url().endsWith('/welcome.html'));
  await base.expect.poll(find).toBeTruthy();
  await find().locator('.sample').waitFor();
  return find();
}

export function html(body, { lang = 'en', head = '' } = {}) {
  return `<!doctype html><html${lang ? ` lang="${lang}"` : ''}><head><meta charset="utf-8"><title>A page</title>${head}</head><body>${body}</body></html>`;
}

/** Every row of one table, straight from IndexedDB. */
export function storedRows(ownPage, table) {
  return ownPage.evaluate(async (name) => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('wordlight'));
    const rows = await result(database.transaction(name).objectStore(name).getAll());
    database.close();
    return rows;
  }, table);
}

/** All that the extension keeps on disk, as JSON. */
export async function everythingStored(ownPage) {
  const tables = await ownPage.evaluate(
    () =>
      new Promise(
        (done) => (indexedDB.open('wordlight').onsuccess = ({ target }) => done([...target.result.objectStoreNames])),
      ),
  );
  const everything = [await ownPage.evaluate(() => chrome.storage.local.get())];
  for (const table of tables) everything.push(await storedRows(ownPage, table));
  return JSON.stringify(everything);
}

export const test = base.extend({
  uiLanguage: [undefined, { option: true }],
  context: async ({ hasTouch, uiLanguage }, use) => {
    const context = await launch({ hasTouch, uiLanguage });
    const welcome = await welcomePageOf(context);
    const isTranslated =
      !uiLanguage || uiLanguage === (await welcome.evaluate(() => chrome.i18n.getMessage('@@ui_locale')));
    if (!isTranslated) await context.close();
    base.skip(!isTranslated, `This Chromium has no ${uiLanguage} interface. On Debian, install chromium-l10n.`);
    await use(context);
    await context.close();
  },

  /** The page that opens on install. Tests also use it to reach the extension's APIs and database. */
  welcome: async ({ context }, use) => use(await welcomePageOf(context)),
  ask: async ({ welcome }, use) => use(askerIn(welcome)),
  stored: async ({ welcome }, use) => use((table = 'words') => storedRows(welcome, table)),

  /** `site.add(path, body, headers)` returns the URL. A function in place of the body handles the request itself. */
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  site: async ({}, use) => {
    const routes = new Map();
    const requests = [];
    const server = await serve((request, response) => {
      requests.push(request);
      const { body, headers } = routes.get(request.url.split('?')[0]) ?? {};
      if (body === undefined) response.writeHead(404).end();
      else if (typeof body === 'function') body(request, response);
      else response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(body);
    });
    const add = (path, body, headers) => (routes.set(path, { body, headers }), server.origin + path);
    await use({ add, requests, origin: server.origin, otherOrigin: server.origin.replace('127.0.0.1', 'localhost') });
    server.close();
  },

  /** Opens a page with this body in the test's tab. */
  show: async ({ page, site }, use) => {
    let count = 0;
    await use((body, options = {}) => page.goto(site.add(`/page-${++count}`, html(body, options), options.headers)));
  },
});
