import { expect, html } from './extension';

/** An article of 200 words, of which `count` are the rare word, between a menu and a footer that must not count. */
export function article(word, count, { after = '', head = '' } = {}) {
  const sentences = Array.from(
    { length: 20 },
    (_, at) => `We think that the new plan is very ${at < count ? word : 'good'} today.`,
  );
  return html(
    `<nav><a href="/">A pellucid menu</a></nav>
    <article><p>${sentences.slice(0, 10).join(' ')}</p><p>${sentences.slice(10).join(' ')}</p>${after}</article>
    <footer class="footer">An esoteric footer</footer>`,
    { head },
  );
}

/** Without an address it makes a folder. */
export function bookmark(ownPage, title, url, parentId) {
  return ownPage.evaluate((details) => chrome.bookmarks.create(details), { title, url, parentId });
}

/** Skips the hour for which a removed bookmark's data is kept. */
export async function endGrace(ownPage) {
  await expect.poll(() => ownPage.evaluate(() => chrome.alarms.get('forget-unbookmarked'))).toBeTruthy();
  await ownPage.evaluate(() => chrome.alarms.create('forget-unbookmarked', { when: Date.now() }));
}

export function rows(page, name = 'Within your target') {
  return page.getByRole('list', { name }).getByRole('listitem');
}
