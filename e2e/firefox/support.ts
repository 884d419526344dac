/** `test` with the Firefox build in a new profile. Its pages are puppeteer's, so they are read with `expect.poll`. */
import { setTimeout as sleep } from 'node:timers/promises';
import { askerIn } from '../../scripts/browser/drive';
import { findFirefox, FIREFOX_ORIGIN, GECKO, launchFirefox } from '../../scripts/browser/firefox';
import { callIn, command, inWindow, tabAt } from '../../scripts/browser/firefox-drive';
import { expect, test as inChromium } from '../support/extension';
import { boxOf } from '../support/words';

export const test = inChromium.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  firefox: async ({}, use, testInfo) => {
    test.skip(!findFirefox(), 'Firefox is not installed.');
    test.slow();
    const firefox = await launchFirefox({
      'browser.download.folderList': 2,
      'browser.download.dir': testInfo.outputPath(),
      'browser.download.alwaysOpenPanel': false,
      // Says yes where the extension asks for a permission.
      'extensions.webextOptionalPermissionPrompts': false,
    });
    await use(firefox);
    await firefox.close();
  },
  welcome: async ({ firefox }, use) => use(await tabAt(firefox, `${FIREFOX_ORIGIN}/welcome.html`)),
  ask: async ({ welcome }, use) => use(askerIn(welcome)),
  /** After the welcome page, which would otherwise open in front of it. */
  tab: async ({ welcome }, use) => use(await welcome.browser().newPage()),
});

/** Long enough for what should not come to have come. */
export const settle = () => sleep(800);

export const expectText = (page, pattern) =>
  expect.poll(() => page.evaluate(() => document.body.innerText).catch(() => '')).toMatch(pattern);

/** Clicks the button or link with this text or label. */
export async function press(page, name) {
  const find = (wanted) => {
    const control = [...document.querySelectorAll('button, a')].find(
      (one) => one.checkVisibility() && [one.ariaLabel, one.innerText].some((label) => label?.trim() === wanted),
    );
    control?.scrollIntoView({ block: 'nearest' });
    return control?.getBoundingClientRect().toJSON();
  };
  await expect.poll(() => page.evaluate(find, name)).toBeTruthy();
  const { x, y, width, height } = await page.evaluate(find, name);
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** The card (`.card`) or the notice (`.notice`), which are in a closed shadow root. */
export function overlay(page, selector) {
  const context = page.mainFrame()._id;
  async function inRoot(action, ...values) {
    const { result } = await command(page.browser(), 'script.evaluate', {
      expression: `document.querySelector('[data-wordlight]')`,
      target: { context },
      awaitPromise: false,
      serializationOptions: { maxDomDepth: 0, includeShadowTree: 'all' },
    });
    const sharedId = result.value?.shadowRoot.sharedId;
    return sharedId && callIn(page.browser(), context, action, [`${selector}:popover-open`, ...values], { sharedId });
  }
  const text = async () => (await inRoot((root, open) => root.querySelector(open)?.innerText)) ?? '';
  return {
    expectText: (pattern) => expect.poll(text).toMatch(pattern),
    async press(label, control = 'button') {
      // It moves while it fades in and fills.
      await settle();
      const { x, y, width, height } = await inRoot(
        (root, open, wanted, kind) =>
          [...root.querySelectorAll(`${open} ${kind}`)]
            .find((one) => one.textContent.includes(wanted))
            .getBoundingClientRect(),
        label,
        control,
      );
      await page.mouse.click(x + width / 2, y + height / 2);
    },
  };
}

/** Whether a word has the amber of a new word behind it on the screen. A registered highlight may be left unpainted. */
export async function looksMarked(scope, text) {
  const { x, y, width, height } = await boxOf(scope, text);
  const page = scope.page?.() ?? scope;
  const png = await page.screenshot({ clip: { x, y, width, height }, encoding: 'base64' });
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const amber = data.filter((red, at) => at % 4 === 0 && red > 240 && red - data[at + 2] > 40);
    return amber.length > (image.width * image.height) / 4;
  }, png);
}

/** Opens the real popup from the toolbar. Returns a way to read it, and to close it. */
export async function openPopup(ownPage) {
  await ownPage.evaluate(() => chrome.action.openPopup());
  const text = () =>
    ownPage.evaluate(() => chrome.extension.getViews({ type: 'popup' })[0]?.document.body?.innerText ?? '');
  return {
    expectText: (pattern) => expect.poll(text).toMatch(pattern),
    close: () => ownPage.evaluate(() => chrome.extension.getViews({ type: 'popup' })[0].close()),
  };
}

/** Keys sent to a page do not reach the browser's window, so this fires the window's entry for Alt+Shift and a letter. */
export function pressShortcut(firefox, letter) {
  return inWindow(firefox, (key) => document.querySelector(`[id^=ext-keyset] key[key=${key}]`).doCommand(), letter);
}

/** Stops the background, as thirty idle seconds do. */
export function stopBackground(firefox) {
  return inWindow(
    firefox,
    (id) =>
      WebExtensionPolicy.getByID(id).extension.terminateBackground({
        ignoreDevToolsAttached: true,
        disableResetIdleForTest: true,
      }),
    GECKO.id,
  );
}

/** What the switches of the add-on's page in about:addons do. `change` is `add` or `remove`. */
export function changePermissions(firefox, change, { permissions = [], origins = [] }) {
  return inWindow(
    firefox,
    async (id, how, which) => {
      const { ExtensionPermissions } = ChromeUtils.importESModule(
        'resource://gre/modules/ExtensionPermissions.sys.mjs',
      );
      const needsRestart = which.permissions.length > 0;
      await ExtensionPermissions[how](id, which, WebExtensionPolicy.getByID(id).extension);
      if (needsRestart) await (await AddonManager.getAddonByID(id)).reload();
    },
    GECKO.id,
    change,
    { permissions, origins },
  );
}
