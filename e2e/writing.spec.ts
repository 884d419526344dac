import { mkdirSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { openOwnPage, openPopup, stopWorker } from '../scripts/browser/drive';
import { expectSoundDesign } from './support/design';
import { expect, html, test } from './support/extension';
import { column, makePdf } from './support/make-pdf';
import { openPdf, paper, PDF } from './support/reader';
import { expectMarks } from './support/words';

const pdfOf = async (...lines) => Buffer.from(await makePdf([column(72, 120, lines)]));
const zipOf = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
const ownTexts = (page) => page.getByRole('list', { name: 'Your texts in English' }).getByRole('listitem');
const notAdded = (page) => page.getByRole('list', { name: 'Not added' }).getByRole('listitem');

const DOCX = zipOf({
  'word/document.xml': `<w:document xmlns:w="urn:w"><w:body><w:p><w:r><w:t>My friend is a very taci</w:t></w:r><w:r><w:t>turn</w:t><w:br/><w:t>man who likes to read.</w:t></w:r><w:del><w:r><w:delText> He is pellucid.</w:delText></w:r></w:del></w:p></w:body></w:document>`,
});
const ODT = zipOf({
  'content.xml': `<o:document-content xmlns:o="urn:o" xmlns:t="urn:t"><t:p>She gave a<t:s/><t:span>laconic</t:span> answer to all of our questions.<o:annotation><t:p>That is pellucid.</t:p></o:annotation></t:p></o:document-content>`,
  'meta.xml': '<meta xmlns:dc="urn:dc"><dc:title>Short &lt;b&gt;Answers</dc:title></meta>',
});

test('files of every kind clear their words, bad ones are named, and removal brings the marks back', async ({
  context,
  page,
  show,
  stored,
  ask,
}, { outputDir }) => {
  const rare = ['abstruse', 'taciturn', 'laconic', 'obsequious', 'loquacious', 'recondite', 'truculent', 'pellucid'];
  await show(rare.map((word) => `<p>We think that it is ${word} today.</p>`).join(''));
  await expectMarks(page, rare);

  const files = {
    'plan.pdf': await pdfOf('The plan that they made last year was far too ab-', 'struse for the people in the town.'),
    'plan-again.txt': 'The plan that they made last year was far too abstruse for the people in the town.',
    'friend.docx': DOCX,
    'answers.odt': ODT,
    'waiter.tex':
      '\\title{Waiters}\\begin{document}The \\emph{obsequious} waiter brought us our food.% pellucid\n\\end{document}',
    'child.md':
      '# Children\n\nA **loquacious** child will talk all day. See `pellucid` or [this](pellucid).\n\n```\nit is pellucid\n```',
    'book.html': html(`<article><p>It is a recondite book, and nobody has read it to the end.</p><h2>References</h2>
      <p>Smith, J. 2019. On pellucid water. In Proceedings of the Meeting, pages 1-9.</p></article>`),
    'notes.txt': 'Our truculent neighbor wants to fight about every little thing.',
    'cut.pdf': (await pdfOf('Never read.')).subarray(0, 200),
    'scan.pdf': await pdfOf(),
    'german.txt': 'Der Hund läuft jeden Morgen mit den Kindern durch den Wald und kommt erst am Abend zurück.',
    'photo.png': 'x',
  };
  mkdirSync(outputDir, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(`${outputDir}/${name}`, content);
  const dashboard = await openOwnPage(context, '/dashboard.html#writing');
  const chooser = dashboard.waitForEvent('filechooser');
  await dashboard.getByRole('button', { name: 'Choose a folder' }).click();
  await (await chooser).setFiles(outputDir);

  await expect(dashboard.getByText('Added 7 texts.')).toBeVisible({ timeout: 25_000 });
  for (const cause of [
    /cut.pdf: .*damaged/,
    /scan.pdf: .*no text/,
    /german.txt: In German/,
    /plan.*: Already counted/,
  ]) {
    await expect(notAdded(dashboard).filter({ hasText: cause })).toHaveCount(1);
  }
  await expect(dashboard.getByText('Passed over 1 file')).toBeVisible();
  await expect(ownTexts(dashboard)).toHaveCount(7);
  await page.bringToFront();
  await expectMarks(page, ['pellucid']);
  expect(JSON.stringify(await stored('writings'))).not.toMatch(/truculent neighbor/);
  expect(await ask('writing.usedIn', { language: 'en', lemma: 'laconic' })).toEqual({
    count: 1,
    documents: 1,
    title: 'Short <b>Answers',
  });

  await stopWorker(page);
  await dashboard.bringToFront();
  await dashboard.getByRole('button', { name: 'Remove Short <b>Answers' }).click();
  await expect(ownTexts(dashboard)).toHaveCount(6);
  await page.bringToFront();
  await expectMarks(page, ['laconic', 'pellucid']);
  expect(await ask('writing.usedIn', { language: 'en', lemma: 'laconic' })).toBeNull();
  expect((await stored('writings')).filter(({ words }) => !words)).toMatchObject([{ title: '', words: null }]);
});

test('text is pasted or dropped at welcome, or claimed in its tab', async ({ welcome, page, show, site, stored }) => {
  await welcome.bringToFront();
  await welcome.getByRole('button', { name: 'Paste text' }).click();
  await welcome.getByLabel('Text that you wrote').fill('The plan that they made was far too abstruse for us.');
  await welcome.getByRole('button', { name: 'Add this text' }).click();
  await expect(welcome.getByText('Added 1 text.')).toBeVisible();
  await welcome.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['My friend is a taciturn man who likes to read.'], 'friend.txt'));
    dataTransfer.items.add(new File(['x'], 'old.doc'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expect(notAdded(welcome)).toHaveText([/old.doc: This kind of file/]);
  await expect(welcome.getByText('Added 1 text.')).toBeVisible();

  await page.bringToFront();
  await show(
    `<article><p>${'She gave a laconic answer to an abstruse question from a taciturn child. '.repeat(4)}</p></article>`,
  );
  await expectMarks(page, Array(4).fill('laconic'));
  const popup = await openPopup(page);
  await popup.getByRole('button', { name: 'I wrote this' }).click();
  await expect(popup.getByText('Added to your writing.')).toBeVisible();
  await page.bringToFront();
  await expectMarks(page, []);
  await popup.bringToFront();
  await popup.getByRole('button', { name: 'Undo' }).click();
  await page.bringToFront();
  await expectMarks(page, Array(4).fill('laconic'));

  const reader = await openPdf(page, site.add('/paper.pdf', await paper(), PDF));
  await (await openPopup(page)).getByRole('button', { name: 'I wrote this' }).click();
  const written = async () => (await stored('writings')).flatMap(({ words }) => words ?? []);
  await expect.poll(written).toContainEqual(['garrulous', 'adjective', 2]);
  await page.bringToFront();
  await expectMarks(reader, []);
});

test("DBLP's open papers are fetched for the right person, and the work can be cancelled", async ({
  context,
  site,
}) => {
  const pdf = { 'content-type': 'application/pdf' };
  const hit = (number, notes) => ({
    info: { author: `Test Author 000${number}`, url: `${site.origin}/pid/00/1-${number}`, notes },
  });
  site.add('/search/author/api', (request, response) => {
    const query = new URL(request.url, site.origin).searchParams;
    if (query.get('q') === 'busy') return response.writeHead(429, { 'retry-after': '30' }).end();
    const affiliated = { note: { '@type': 'affiliation', text: 'Second University' } };
    const hits =
      query.get('q') === 'Test & Author' ? { '@total': '2', hit: [hit(1), hit(2, affiliated)] } : { '@total': '0' };
    response.end(query.get('format') === 'json' ? JSON.stringify({ result: { hits } }) : '<result/>');
  });
  const record = (title, ee, kind = 'article', role = 'author') =>
    `<r><${kind} key="k"><${role} pid="00/1-2">Test Author 0002</${role}><title>${title}.</title><year>2020</year>${ee}</${kind}></r>`;
  const open = (url) => `<ee type="oa">${url}</ee>`;
  site.add('/second.pdf', await pdfOf('She gave a laconic answer to all of our questions.'), pdf);
  const records = [
    record('On <i>Plans</i>', `<ee>${site.origin}/closed</ee>`),
    record('On plans', open(site.add('/first.pdf', await pdfOf('The plan was far too abstruse for the town.'), pdf))),
    record(
      'Answers',
      open(site.add('/landing', '<meta name="citation_pdf_url" content="/second.pdf">')),
      'inproceedings',
    ),
    record('Gone', open(`${site.origin}/gone.pdf`)),
    record('Slow', open(site.add('/slow.pdf', () => {}))),
    record('Behind a Paywall', `<ee>${site.origin}/closed</ee>`),
    record('Edited Volume', open(`${site.origin}/closed`), 'proceedings', 'editor'),
  ];
  site.add(
    '/pid/00/1-2.xml',
    `<?xml version="1.0"?><dblpperson name="Test Author 0002" pid="00/1-2">${records.join('')}</dblpperson>`,
    { 'content-type': 'application/xml' },
  );
  await context.addCookies([{ name: 'login', value: 'secret', url: site.origin }]);

  const dashboard = await openOwnPage(context, '/dashboard.html#writing');
  await dashboard.getByRole('button', { name: 'Find my papers' }).click();
  await dashboard.getByText('Use a mirror of DBLP').click();
  await dashboard.getByLabel("DBLP's address").fill(site.origin);
  await expect(dashboard.getByText(/This sends the name/)).toContainText(new URL(site.origin).host);
  const search = async (name) => {
    await dashboard.getByLabel('Your name as an author').fill(name);
    await dashboard.getByRole('button', { name: 'Ask DBLP' }).click();
  };
  await search('busy');
  await expect(dashboard.getByRole('alert')).toContainText('Try again in 30 seconds');
  await search('Nobody');
  await expect(dashboard.getByText('DBLP knows nobody of that name.')).toBeVisible();
  await search('Test & Author');
  await expect(dashboard.getByText('Which one are you?')).toBeFocused();
  await expectSoundDesign(dashboard);
  await dashboard.getByRole('listitem').filter({ hasText: 'Second University' }).getByRole('button').click();
  await expect(dashboard.getByText('DBLP lists 5 papers by Test Author 0002. Openly available: 4.')).toBeVisible();
  await expectSoundDesign(dashboard);
  await dashboard.getByRole('button', { name: 'Fetch 4 papers' }).click();

  await expect(dashboard.getByText('3 of 4')).toBeVisible({ timeout: 25_000 });
  await expect(notAdded(dashboard)).toHaveText([/Gone: .*error 404/]);
  await expectSoundDesign(dashboard);
  await dashboard.getByRole('button', { name: 'Cancel' }).click();
  await expect(dashboard.getByText('Cancelled. Added 2 texts.')).toBeVisible();
  await expect(ownTexts(dashboard)).toHaveText([/Answers/, /On plans/]);
  expect(site.requests.filter(({ url, headers }) => url === '/closed' || headers.cookie)).toEqual([]);
});
