import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { askerIn, openOwnPage, stopWorker } from '../scripts/browser/drive';
import { launch, workerOf } from '../scripts/browser/launch';
import { madeUpWords, sighting, statusesOf } from './support/exchange';
import { expect, html, storedRows, test } from './support/extension';
import { notice } from './support/overlay';
import { clickWord, expectMarks } from './support/words';

const KILLS = 20;
const TABS = 3;
const STATUSES = ['known', 'learning', 'ignored'];

/** A small page of ours, so that a start costs little. */
const openTab = (context) => openOwnPage(context, '/manifest.json');

/** Resolves to a function that ends this browser's own processes, by the ids that it reports. */
async function killerOf(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = context.waitForEvent('close', { timeout: 0 });
  return async () => {
    process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    await closed;
  };
}

test(`no edit shown as saved is lost to ${KILLS} killed browsers, stopped workers or updates`, async ({
  site,
}, testInfo) => {
  test.setTimeout(600_000);
  const profile = testInfo.outputPath('profile');
  mkdirSync(`${profile}/Default`, { recursive: true });
  // Chromium reloads an unpacked extension only in developer mode.
  writeFileSync(`${profile}/Default/Preferences`, JSON.stringify({ extensions: { ui: { developer_mode: true } } }));
  const url = site.add('/story', html('<p>An abstruse word from a taciturn man, and a laconic answer.</p>'));
  const toClick = ['abstruse', 'taciturn', 'laconic'];
  const numbers = fc.sample(fc.noBias(fc.nat(999)), { seed: 10, numRuns: 1000 });
  const stream = (start) => () => numbers[start++ % numbers.length];
  const lemmas = madeUpWords(TABS * 40);
  /** For each word, the status last shown as saved, and any asked for since without an answer. */
  const possible = new Map();
  let [saved, cutOff] = [0, 0];

  async function editUntilCutOff(tab, index, next) {
    for (;;) {
      const [lemma, status] = [lemmas[(next() % 40) * TABS + index], STATUSES[next() % 3]];
      possible.set(lemma, [...(possible.get(lemma) ?? [undefined]), status]);
      const reply = await askerIn(tab)('word.set', { word: sighting(lemma), status }).catch(() => undefined);
      if (!reply?.edit) return cutOff++;
      possible.set(lemma, [status]);
      saved++;
    }
  }

  async function expectNothingLost(tab) {
    const statuses = await statusesOf(askerIn(tab));
    for (const [lemma, allowed] of possible) {
      expect(allowed, lemma).toContain(statuses[lemma]);
      possible.set(lemma, [statuses[lemma]]);
    }
    const rows = await storedRows(tab, 'words');
    expect(Object.fromEntries(rows.map(({ lemma, status }) => [lemma, status]))).toEqual(statuses);
  }

  for (let round = 0; round < KILLS; round++) {
    const next = stream(round * 50);
    const context = await launch({ profile });
    async function amidEdits(interrupt) {
      const tabs = await Promise.all(Array.from({ length: TABS }, () => openTab(context)));
      await expectNothingLost(tabs[0]);
      const enough = saved + 3 + (next() % 20);
      const editing = tabs.map((tab, index) => editUntilCutOff(tab, index, stream(next())));
      await expect.poll(() => saved, { intervals: [1 + (next() % 30)], timeout: 30_000 }).toBeGreaterThan(enough);
      await interrupt(tabs[0]);
      await Promise.all(editing);
    }

    if (round % 10 === 5) {
      await amidEdits(async () => {
        const restarted = context.waitForEvent('serviceworker');
        await (await workerOf(context)).evaluate(() => setTimeout(() => chrome.runtime.reload()));
        await restarted;
      });
    }
    const kill = await killerOf(context);
    await amidEdits(async (tab) => {
      if (round % 4 === 2) await stopWorker(tab);
      if (round % 8 === 0) {
        // The model would learn from the earlier clicks, and take the marks off the later words.
        await askerIn(tab)('settings.setGeneral', { predict: false });
        const page = await context.newPage();
        await page.goto(url);
        await expectMarks(page, toClick);
        const word = toClick.shift();
        await clickWord(page, word);
        await notice(page).expectText(/Marked as known/);
        possible.set(word, ['known']);
      }
      await kill();
    });
  }

  const context = await launch({ profile });
  await expectNothingLost(await openTab(context));
  expect(cutOff).toBeGreaterThanOrEqual(KILLS * TABS);
  await context.close();
  console.log(`${saved} edits were shown as saved.`);
});

// eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
test('50,000 words outlast a restart, and the loss of the database', async ({}, testInfo) => {
  test.setTimeout(180_000);
  const profile = testInfo.outputPath('profile');
  async function session(use) {
    const context = await launch({ profile });
    const tab = await openTab(context);
    await use(askerIn(tab), tab);
    await context.close();
  }
  const words = madeUpWords(50_000).map((lemma) => ({ language: 'en', lemma, status: 'known' }));
  const expectWhole = async (ask) => {
    const known = await ask('export.lemmas', { language: 'en', statuses: ['known'] });
    expect(known.length).toBe(49_999);
    const [word] = await ask('export.describe', { language: 'en', lemmas: [words[0].lemma] });
    expect(word).toMatchObject({ status: 'learning', sentence: 'It was here.' });
    expect((await ask('settings.get', {})).general.markStyle).toBe('strong');
  };

  await session(async (ask, tab) => {
    await tab.evaluate(
      (json) => chrome.runtime.sendMessage(JSON.parse(json)),
      JSON.stringify({ to: 'background', type: 'import.apply', body: { words, overrule: false } }),
    );
    await ask('word.set', { word: sighting(words[0].lemma, 'It was here.'), status: 'learning' });
    const { edit } = await ask('word.set', { word: sighting('mistake'), status: 'known' });
    await ask('edit.undo', { edit, traceless: true });
    await ask('settings.setGeneral', { markStyle: 'strong' });
    await expect
      .poll(() => tab.evaluate(() => chrome.storage.local.getKeys()))
      .toContain('copy/settings/["","markStyle"]');
  });
  await session(async (ask) => {
    await expectWhole(ask);
    expect((await ask('backup.state', {})).restoredAt).toBe(null);
  });

  rmSync(`${profile}/Default/IndexedDB`, { recursive: true });
  await session(async (ask, tab) => {
    await expectWhole(ask);
    expect((await ask('backup.state', {})).restoredAt).not.toBe(null);

    // Again while the worker runs, and from the daily copy of whole tables.
    await tab.evaluate(() => chrome.alarms.create('daily-copies', { when: Date.now() }));
    const writes = async () =>
      (await tab.evaluate(() => chrome.storage.local.getKeys())).filter((key) => /^copy\/(?!.*all$)/.test(key));
    await expect.poll(writes, { timeout: 30_000 }).toEqual([]);
    await tab.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase('wordlight').onsuccess = () => done())));
    await expectWhole(ask);
  });
});
