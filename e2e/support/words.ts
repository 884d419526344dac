/** Sees and touches words as a user does. `scope` is a page or a frame. */
import { expect } from '@playwright/test';

/** The painted text of one kind of mark (`new`, `learning` or `current`), sorted. */
export function marks(scope, kind = 'new') {
  return scope.evaluate(
    (prefix) =>
      [...CSS.highlights]
        .flatMap(([name, highlight]) => (name.startsWith(prefix) ? [...highlight] : []))
        .filter((range) => range.startContainer.isConnected)
        .map((range) => range.startContainer.data.slice(range.startOffset, range.endOffset))
        .sort(),
    `wordlight-${kind}`,
  );
}

export function expectMarks(scope, words, kind = 'new') {
  return expect.poll(() => marks(scope, kind)).toEqual(words.toSorted());
}

/** Where the first occurrence of some text is drawn, in the top page's viewport. */
export async function boxOf(scope, text) {
  const box = await scope.evaluate((wanted) => {
    const roots = [document, ...(window.shadowRoots ?? [])];
    for (const root of roots) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      for (let node; (node = walker.nextNode());) {
        const at = node.data.indexOf(wanted);
        if (at < 0) continue;
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + wanted.length);
        const [rect] = range.getClientRects();
        if (rect) return rect.toJSON();
      }
    }
    throw new Error(`"${wanted}" is not on the page`);
  }, text);
  const frame = scope.parentFrame?.() && (await (await scope.frameElement()).boundingBox());
  return { ...box, x: box.x + (frame?.x ?? 0), y: box.y + (frame?.y ?? 0) };
}

export async function pointOf(scope, text) {
  const { x, y, width, height } = await boxOf(scope, text);
  return [x + width / 2, y + height / 2];
}

const pageOf = (scope) => scope.page?.() ?? scope;

export async function clickWord(scope, text, options) {
  await pageOf(scope).mouse.click(...(await pointOf(scope, text)), options);
  // Away from the word, so that no card opens meanwhile.
  await pageOf(scope).mouse.move(1, 1);
}

export async function hoverWord(scope, text) {
  await pageOf(scope).mouse.move(...(await pointOf(scope, text)));
}

/** Long enough for a mark, toggle or card that should not come to have come. */
export function settle(page) {
  return page.waitForTimeout(800);
}

/** The browser's own shortcuts cannot be typed from outside, so this raises the event that they raise. */
export function pressShortcut(worker, name) {
  return worker.evaluate(async (command) => {
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    chrome.commands.onCommand.dispatch(command, tab);
  }, name);
}
