import { stopWorker } from '../scripts/browser/drive';
import { openLibrary } from '../scripts/packs/library';
import { expect, html, test } from './support/extension';
import { clickWord, expectMarks, hoverWord, marks, settle } from './support/words';

async function rareWords(count) {
  const { lexicon } = await (await openLibrary()).language('en');
  return [...lexicon.lemmas()]
    .slice(20_000)
    .filter((lemma) => /^[a-z]{7,}$/.test(lemma))
    .slice(0, count);
}

/** Runs code where the content script runs, as a page that had taken over its process could. */
async function inContentScript(page, expression) {
  const session = await page.context().newCDPSession(page);
  const worlds = [];
  session.on('Runtime.executionContextCreated', ({ context }) => worlds.push(context));
  await session.send('Runtime.enable');
  const contextId = worlds.find(({ name }) => name === 'Wordlight').id;
  const { result } = await session.send('Runtime.evaluate', {
    contextId,
    expression,
    awaitPromise: true,
    returnByValue: true,
  });
  return result.value;
}

test('text that a person cannot see is never painted', async ({ page, show }) => {
  const hidden = [
    'display:none',
    'visibility:hidden',
    'opacity:0',
    'opacity:0.02',
    'filter:opacity(0)',
    'color:transparent',
    'color:#fff;background:#fff',
    'color:#fefefe',
    'transform:scaleX(0.02)',
    'font-size:1px',
    'transform:scale(0.01)',
    'position:absolute;left:-9999px',
    'position:absolute;top:9000px',
    'text-indent:-9999px',
    'height:0;overflow:hidden',
    'position:absolute;width:1px;height:1px;overflow:hidden',
    'position:absolute;clip:rect(0 0 0 0)',
    'clip-path:inset(50%)',
    'content-visibility:hidden',
  ];
  const words = await rareWords(hidden.length);
  await show(`<p>A taciturn man <span style="font-size:1px">is abstruse</span>.</p>
    ${hidden.map((style, index) => `<div style="${style}"><p style="margin:0">It is ${words[index]}</p></div>`).join('')}`);
  await expectMarks(page, ['taciturn']);
  await settle(page);
  expect(await marks(page)).toEqual(['taciturn']);
});

test('a page that cycles word lists is cut off until the user acts, also across reloads and a stopped worker', async ({
  page,
  show,
}) => {
  const words = await rareWords(1500);
  await show('<p>This is a list of the words that we would like you to see today.</p><div id="list"></div>');
  const cycle = async (from, to) => {
    const harvested = new Set();
    for (let at = from; at < to; at += 100) {
      await page.evaluate(
        (some) =>
          (list.innerHTML = some
            .map((word) => `<span style="display:inline-block;width:200px">${word}</span>`)
            .join('')),
        words.slice(at, at + 100),
      );
      await page.waitForTimeout(500);
      for (const word of await marks(page)) harvested.add(word);
    }
    return harvested.size;
  };
  const first = await cycle(0, 1000);
  expect(first).toBeGreaterThan(50);
  expect(first).toBeLessThanOrEqual(500);

  await stopWorker(page);
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => location.reload())]);
  await page.evaluate(() => dispatchEvent(new WheelEvent('wheel')));
  expect(await cycle(1000, 1300)).toBe(0);

  await page.keyboard.press('ArrowDown');
  await expect.poll(async () => (await marks(page)).length).toBeGreaterThan(80);
});

test('someone who skims a long glossary is never held back', async ({ page, show }) => {
  const words = await rareWords(3000);
  await show(
    `<p>These are the words of our book.</p>${words.map((word) => `<div style="float:left;width:200px">${word}</div>`).join('')}<p style="clear:both">The abstruse end.</p>`,
  );
  await expect.poll(() => marks(page)).toContain(words[0]);
  for (let press = 0; press < 6; press++) {
    await page.keyboard.press('PageDown');
    await page.waitForTimeout(250);
  }
  await page.keyboard.press('End');
  await expect.poll(() => marks(page)).toContain('abstruse');
});

test('a content script gets a refusal for anything but marking', async ({ page, show, ask }) => {
  await show('<p>An abstruse word.</p>');
  await expectMarks(page, ['abstruse']);
  const refusal = (type, body) =>
    inContentScript(
      page,
      `chrome.runtime.sendMessage(${JSON.stringify({ to: 'background', type, body })}).catch((error) => error.message)`,
    );
  for (const type of ['bookmarks.rank', 'bookmarks.fetch', 'settings.get', 'tab.measure']) {
    expect(await refusal(type, { tabId: 1 })).toContain(`A web page may not send "${type}".`);
  }
  expect(await refusal('constructor', {})).toContain('There is no message "constructor".');
  expect(await refusal('word.set', { word: {}, status: 'known' })).toMatch(/bad word.language/);
  await expect(ask('settings.setLanguage', { language: 'en', changes: { target: 7 } })).rejects.toThrow(
    /changes.target/,
  );
});

test('a content script cannot have the offscreen document fetch an address', async ({
  page,
  show,
  site,
  ask,
  welcome,
}) => {
  await show('<p>An abstruse word.</p>');
  await expectMarks(page, ['abstruse']);
  const [{ id: tabId }] = await welcome.evaluate((url) => chrome.tabs.query({ url }), page.url());
  await ask('tab.measure', { tabId });
  const envelope = { to: 'offscreen', type: 'url.extract', body: { url: site.add('/chosen', html('x')) } };
  await inContentScript(page, `chrome.runtime.sendMessage(${JSON.stringify(envelope)}).catch(() => {})`);
  await settle(page);
  expect(site.requests.map(({ url }) => url)).not.toContain('/chosen');
});

test('reading, hovering and clicking make no request', async ({ page, show, context }) => {
  const requested = [];
  context.on('request', (request) => requested.push(request.url()));
  await show('<p>An abstruse word from a taciturn man.</p>');
  await expectMarks(page, ['abstruse', 'taciturn']);
  await hoverWord(page, 'abstruse');
  await settle(page);
  await clickWord(page, 'abstruse');
  await settle(page);
  expect(requested.filter((url) => url.startsWith('http') && !url.endsWith('favicon.ico'))).toEqual([page.url()]);
});
