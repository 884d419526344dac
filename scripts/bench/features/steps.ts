/** Each feature, used as a person would. A step yields its figures, in milliseconds, by name. */
import { join } from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import { QUESTION_COUNT } from '../../../lib/learner/placement';
import { askerIn, openPopup, stopWorker } from '../../browser/drive';
import { extensionUrl } from '../../browser/launch';
import { cardTimer } from '../card/timer';
import { medianOf, timed, until } from '../clock';
import { median } from '../figures';
import { loadOnce } from '../pages/load';
import { popupTab, timePopup } from '../popup/timer';

export interface Scene {
  context: BrowserContext;
  /** One of the extension's pages. */
  own: Page;
  /** Where the inputs are, on disk and on loopback. */
  folder: string;
  origin: string;
  runs: number;
}

export type Step = (scene: Scene) => AsyncGenerator<[name: string, milliseconds: number]>;

/** Loads a section of the dashboard anew, until the element that shows its content is there. */
async function openSection({ context, own }: Scene, id: string, content: string): Promise<number> {
  await own.bringToFront();
  await own.goto(await extensionUrl(context, '/icon/16.png'));
  const url = await extensionUrl(context, `/dashboard.html#${id}`);
  return timed(() => own.goto(url, { waitUntil: 'commit' }).then(() => until(own, content)));
}

/** From an action to the words that say it is done. */
function timeTo(page: Page, text: RegExp, action: () => Promise<unknown>): Promise<number> {
  return timed(() => Promise.all([until(page, 'main', text), action()]));
}

const press = (page: Page, name: string | RegExp) => () => page.getByRole('button', { name }).dispatchEvent('click');
const give = (page: Page, path: string) => () => page.locator('input[type=file]').first().setInputFiles(path);

export const placement: Step = async function* (scene) {
  const { own } = scene;
  await openSection(scene, 'settings', '.choices');
  await press(own, 'Find my level')();
  yield ['Placement: first word', await timeTo(own, /1 of \d/, press(own, 'Start'))];
  const answer = (question: number) => () => own.keyboard.press(question % 3 ? 'y' : 'n');
  const times = [];
  for (let next = 2; next <= QUESTION_COUNT; next++)
    times.push(await timeTo(own, RegExp(`${next} of \\d`), answer(next)));
  yield ['Placement: slowest next word', Math.max(...times)];
  yield ['Placement: result', await timeTo(own, /You know about/, answer(0))];
};

export const importing: Step = async function* (scene) {
  const { own, folder } = scene;
  await openSection(scene, 'data', 'input[type=file]');
  yield ['Import: preview', await timeTo(own, /Import [\d,]+ words/, give(own, join(folder, 'list.csv')))];
  yield ['Import: saved', await timeTo(own, /Imported [\d,]+ words/, press(own, /^Import [\d,]+ words/))];
};

export const page: Step = async function* ({ context, origin, runs }) {
  const marks = (cold: boolean) => async () => (await loadOnce(context, `${origin}/page.html`, true, cold)).marks;
  yield ['Page: first marks, cold', await medianOf(runs, marks(true))];
  yield ['Page: first marks', await medianOf(runs, marks(false))];
};

export const card: Step = async function* ({ context, own, origin }) {
  await askerIn(own)('settings.setGeneral', { clickAction: 'card' });
  const tab = await context.newPage();
  const timeCard = await cardTimer(tab, `${origin}/cards.html`);
  yield ['Card: the first', await timeCard()];
  yield ['Card', await medianOf(5, timeCard)];
  await tab.close();
};

export const popup: Step = async function* ({ context, origin, runs }) {
  const tab = await popupTab(context);
  const ranked = (prepare?: () => Promise<void>) => async () => (await timePopup(tab, prepare))[0]!;
  await ranked()();
  yield [
    'Popup: ranking, cold',
    await medianOf(
      runs,
      ranked(() => stopWorker(tab)),
    ),
  ];
  yield ['Popup: ranking', await medianOf(runs, ranked())];
  await tab.goto(`${origin}/page.html`);
  const times = [];
  while (times.length < runs) {
    const opened = await openPopup(tab);
    await until(opened, '.headline');
    times.push(await opened.evaluate(() => performance.now()));
    await opened.close();
  }
  yield ["Popup: the page's density", median(times)];
  await tab.close();
};

export const pdf: Step = async function* ({ context, own, folder }) {
  await own.bringToFront();
  await own.goto(await extensionUrl(context, '/reader.html'));
  const chooser = own.waitForEvent('filechooser');
  await own.getByRole('button', { name: /^Choose/ }).click();
  const start = performance.now();
  await (await chooser).setFiles(join(folder, 'paper.pdf'));
  await own.waitForFunction(() => [...CSS.highlights.values()].some(({ size }) => size));
  yield ['PDF: first marks', performance.now() - start];
  await until(own, '.words-button', /%/);
  yield ['PDF: density of the whole', performance.now() - start];
};

export const dashboard: Step = async function* (scene) {
  const sections = { vocabulary: '.charts', words: '.word-table', history: '.edits', 'reading-list': '.texts li' };
  for (const [id, content] of Object.entries(sections))
    yield [`Dashboard: ${id}`, await openSection(scene, id, content)];
};

export const writing: Step = async function* (scene) {
  const { own, folder } = scene;
  await openSection(scene, 'writing', 'input[accept]');
  const add = (): Promise<void> => own.locator('input[accept]').setInputFiles(join(folder, 'writing.txt'));
  yield ['Own writing', await timeTo(own, /Added 1 /, add)];
};

export const exporting: Step = async function* (scene) {
  const { own } = scene;
  await openSection(scene, 'data', 'input[type=file]');
  yield ['Export: spreadsheet', await timeTo(own, /Exported [\d,]+ words/, press(own, 'Spreadsheet'))];
  yield ['Backup: written', await timeTo(own, /Saved/, press(own, 'Back up now'))];
  const ask = askerIn(own);
  const backup = await ask('backup.save', {});
  await ask('data.deleteAll', {});
  yield ['Backup: restored', await timeTo(own, /Restored [\d,]+ words/, give(own, backup))];
};
