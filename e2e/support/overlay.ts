/** The card and the notice are in a closed shadow root, which only the browser's debugger can enter. */
import { expect } from '@playwright/test';
import { workerOf } from '../../scripts/browser/launch';

async function inOverlay(page, action, ...values) {
  const session = await page.context().newCDPSession(page);
  try {
    const { root } = await session.send('DOM.getDocument', { depth: -1, pierce: true });
    const find = (node) =>
      node.attributes?.includes('data-wordlight')
        ? node.shadowRoots[0]
        : [...(node.children ?? []), ...(node.shadowRoots ?? [])].map(find).find(Boolean);
    const shadowRoot = find(root);
    if (!shadowRoot) return undefined;
    const { object } = await session.send('DOM.resolveNode', { backendNodeId: shadowRoot.backendNodeId });
    const { result } = await session.send('Runtime.callFunctionOn', {
      objectId: object.objectId,
      functionDeclaration: String(action),
      arguments: [{ objectId: object.objectId }, ...values.map((value) => ({ value }))],
      returnByValue: true,
    });
    return result.value;
  } finally {
    await session.detach();
  }
}

function part(page, selector) {
  const open = `${selector}:popover-open`;
  const box = (inner, label = '') =>
    inOverlay(
      page,
      (root, query, text) =>
        [...root.querySelectorAll(query)]
          .find((one) => one.textContent.includes(text))
          ?.getBoundingClientRect()
          .toJSON(),
      inner ? `${open} ${inner}` : open,
      label,
    );
  const text = async () => (await inOverlay(page, (root, query) => root.querySelector(query)?.innerText, open)) ?? '';
  return {
    text,
    box,
    style: (property) =>
      inOverlay(page, (root, query, name) => getComputedStyle(root.querySelector(query))[name], open, property),
    expectText: (pattern) => expect.poll(text).toMatch(pattern),
    expectClosed: () => expect.poll(text).toBe(''),
    async press(label, control = 'button') {
      await expect.poll(() => box(control, label)).toBeTruthy();
      await page.waitForTimeout(200);
      // A long card scrolls, and a user would scroll it.
      await inOverlay(
        page,
        (root, query, wanted) =>
          [...root.querySelectorAll(query)]
            .find((one) => one.textContent.includes(wanted))
            ?.scrollIntoView({ block: 'nearest' }),
        `${open} ${control}`,
        label,
      );
      const { x, y, width, height } = await box(control, label);
      await page.mouse.click(x + width / 2, y + height / 2);
    },
  };
}

/** Runs a function beside the content script of a page, with all that a content script can reach. */
export async function inContentScript(page, action) {
  const worker = await workerOf(page.context());
  const [tab] = await worker.evaluate((url) => chrome.tabs.query({ url }), page.url());
  const [{ result }] = await worker.evaluate(
    `chrome.scripting.executeScript({ target: { tabId: ${tab.id} }, func: ${action} })`,
  );
  return result;
}

/** Before a page's first card, this leaves the shadow root open, so that axe and Playwright's locators can enter it. */
export function leaveOverlayOpen(page) {
  return inContentScript(page, () => {
    const { attachShadow } = Element.prototype;
    Element.prototype.attachShadow = function (options) {
      return attachShadow.call(this, { ...options, mode: 'open' });
    };
  });
}

export const card = (page) => part(page, '.card');
export const notice = (page) => part(page, '.notice');
