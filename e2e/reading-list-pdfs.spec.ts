import { openPopup } from '../scripts/browser/drive';
import { extensionUrl } from '../scripts/browser/launch';
import { expect, test } from './support/extension';
import { openPdf, paper, PDF } from './support/reader';
import { endGrace, rows } from './support/reading-list';

async function save(reader) {
  await reader.getByRole('button', { name: 'More' }).click();
  await reader.getByText('Save to the reading list').click();
}

test('PDFs from the web and from a file are saved, opened again, and read at their end', async ({
  page,
  context,
  site,
  welcome,
  ask,
}) => {
  const buffer = Buffer.from(await paper());
  const listed = async (show) => {
    const { within, harder } = await ask('bookmarks.rank', { show });
    return [...within, ...harder].map(({ title }) => title).sort();
  };
  const reader = await openPdf(page, site.add('/web.pdf', buffer, PDF));
  await save(reader);
  await expect.poll(() => listed('unread')).toEqual(['web.pdf']);
  await reader.locator('.pages').evaluate((pages) => pages.scrollTo(0, pages.scrollHeight));
  await expect.poll(() => listed('read')).toEqual(['web.pdf']);

  await page.goto(await extensionUrl(context, '/reader.html'));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Choose a PDF').click()]);
  await chooser.setFiles({ name: 'local.pdf', mimeType: 'application/pdf', buffer });
  await save(page);
  await expect.poll(() => listed('unread')).toEqual(['local.pdf']);
  const address = page.url();
  await page.goto('about:blank');

  const row = rows(await openPopup(page), /your target/);
  await expect(row).toHaveText(/local\.pdf.*This computer/);
  const [reopened] = await Promise.all([context.waitForEvent('page'), row.getByRole('link').click()]);
  await expect(reopened).toHaveTitle('local.pdf');

  await welcome.evaluate(
    async (url) => chrome.bookmarks.remove((await chrome.bookmarks.search({ url }))[0].id),
    address,
  );
  await endGrace(welcome);
  await expect(async () => {
    await page.goto(address);
    await expect(page.getByRole('main')).toContainText('This saved PDF is not here', { timeout: 3000 });
  }).toPass();
});
