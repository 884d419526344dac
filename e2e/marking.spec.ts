import { expect, html, test } from './support/extension';
import { card } from './support/overlay';
import { clickWord, expectMarks, hoverWord, marks, settle } from './support/words';

test('marks rare words with no set-up, and not names, numbers or code', async ({ page, show }) => {
  await show(`<p>Merkel met Okonjo-Iweala in Ouagadougou in the 1990s, and found the abstruse plan 3.5% too long.</p>
    <p>Run <code>obfuscate</code> first, as a taciturn friend said.</p><pre>const perfunctory = { a: 1 };</pre>
    <pre>1. Start ${'.'.repeat(300)} 2\n\nThis note is laconic, but it is made of whole sentences.</pre>`);
  await expectMarks(page, ['abstruse', 'taciturn', 'laconic']);
});

test("the page's markup, layout and styles are the same with and without us", async ({ page, site, ask, welcome }) => {
  const url = site.add(
    '/flex',
    html('<div style="display:flex">an abstruse word</div><p style="color:var(--ink)">We know a taciturn man.</p>', {
      head: '<style>:root{--ink:rgb(1,2,3);--accent:red} div{outline:1px solid}</style>',
    }),
  );
  const look = () =>
    page.evaluate(() => ({
      markup: document.documentElement.outerHTML.replace('<div data-wordlight=""></div>', ''),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      elements: [...document.querySelectorAll('html, body, body *')].map((element) => {
        const style = getComputedStyle(element);
        return [element.getBoundingClientRect().toJSON(), [...style].map((name) => style.getPropertyValue(name))];
      }),
    }));
  await page.goto(url);
  await expectMarks(page, ['abstruse', 'taciturn']);
  expect(await page.locator('[data-wordlight]').count()).toBe(0);
  await hoverWord(page, 'abstruse');
  await card(page).expectText(/abstruse/);
  expect(await page.locator('[data-wordlight]').count()).toBe(1);
  const withUs = await look();

  const [{ id: tabId }] = await welcome.evaluate((address) => chrome.tabs.query({ url: address }), url);
  await ask('site.set', { tabId, on: false });
  await page.reload();
  await settle(page);
  expect(await marks(page)).toEqual([]);
  expect(withUs).toEqual(await look());
});

test('a word runs through inline elements and stops at cells and line breaks', async ({ page, show }) => {
  await show(`<p>This is <span>ab</span><b>struse</b> to me.</p>
    <table><tr><td>the per</td><td>son</td></tr></table><p>the car<br>nation is here</p>
    <p><span style="float:left;font-size:3em">T</span>aciturn people say little.</p>
    <p>It was perfunctory<sup>a</sup> work.</p>`);
  await expectMarks(page, ['ab', 'struse', 'T', 'aciturn', 'perfunctory']);
  await clickWord(page, 'struse');
  await expectMarks(page, ['T', 'aciturn', 'perfunctory']);
});

test('the mark is exactly on a word with invisible characters, accents or an emoji before it', async ({
  page,
  show,
}) => {
  await show(`<p>It is ab&shy;struse to me.</p><p>He is taci&#x200B;turn at home.</p>
    <p>She is his prote\u0301ge\u0301e now.</p><p>What a 👩‍👩‍👧🎉perfunctory answer.</p>`);
  await expectMarks(page, ['ab\u00adstruse', 'taci\u200bturn', 'prote\u0301ge\u0301e', 'perfunctory']);
});

test('editors are neither marked nor toggled, and composing text is left alone', async ({ page, show, stored }) => {
  await show(`<p>A taciturn man.</p><div id="editor" contenteditable>an abstruse word</div>
    <textarea>a perfunctory note</textarea><input value="obfuscate"><div class="cm-editor">a laconic line</div>`);
  await expectMarks(page, ['taciturn']);
  await clickWord(page, 'abstruse');
  await page.keyboard.press('End');
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: ' esoteric', selectionStart: 9, selectionEnd: 9 });
  await settle(page);
  await session.send('Input.insertText', { text: ' esoteric' });
  expect(await page.evaluate(() => [editor.textContent, getSelection().focusOffset])).toEqual([
    expect.stringMatching(/^an abstruse word\sesoteric$/),
    25,
  ]);
  expect(await marks(page)).toEqual(['taciturn']);
  expect(await stored()).toEqual([]);
});

test('the text decides the language, whatever the page declares', async ({ page, show }) => {
  const german = 'Die Regierung hat am Montag beschlossen, dass die neuen Regeln erst im nächsten Jahr gelten sollen.';
  await show(`<h1>Neue Regeln</h1><p>${german}</p>`, { lang: 'en' });
  await settle(page);
  expect(await marks(page)).toEqual([]);

  await show('<p>The report was too abstruse for most of the people who read it.</p>', { lang: '' });
  await expectMarks(page, ['abstruse']);

  await show(
    `<p>Le ministre a répondu hier soir aux questions des journalistes dans une longue déclaration.</p>
     <blockquote>We think that the answer was perfunctory, and we will ask for another one.</blockquote>`,
    { lang: 'fr' },
  );
  await expectMarks(page, ['perfunctory']);
});

test('plain text is marked, and SVG and XML documents raise no errors', async ({ page, site }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  page.on(
    'console',
    (message) => message.type() === 'error' && !/404/.test(message.text()) && errors.push(message.text()),
  );
  const open = (body, type) => page.goto(site.add('/file', body, { 'content-type': type }));
  await open('<svg xmlns="http://www.w3.org/2000/svg"><text y="20">an abstruse word</text></svg>', 'image/svg+xml');
  await settle(page);
  await page.mouse.click(40, 15);
  await open('<?xml version="1.0"?><note>an abstruse word</note>', 'application/xml');
  await settle(page);
  await open('A note\n\nThis is an abstruse word.', 'text/plain');
  await expectMarks(page, ['abstruse']);
  expect(errors).toEqual([]);
});

test('the end of a very long plain text is marked when it is reached', async ({ page, site }) => {
  const text = `A taciturn man.\n\n${'This is one more line of the long book.\n'.repeat(30_000)}The abstruse end.`;
  await page.goto(site.add('/book.txt', text, { 'content-type': 'text/plain' }));
  await expectMarks(page, ['taciturn']);
  await page.keyboard.press('End');
  await expectMarks(page, ['abstruse']);
});

test('the style of the marks can be chosen', async ({ page, show, ask }) => {
  await show('<p>An abstruse word.</p>');
  const look = () =>
    page.evaluate(() => {
      const [name] = [...CSS.highlights].find(([, highlight]) => highlight.size > 0) ?? [];
      const style = getComputedStyle(document.querySelector('p'), `::highlight(${name})`);
      return [style.backgroundColor, style.textDecorationStyle];
    });
  await expect.poll(look).toEqual(['rgba(255, 183, 27, 0.26)', 'dotted']);
  await ask('settings.setGeneral', { markStyle: 'underline' });
  await expect.poll(look).toEqual(['rgba(0, 0, 0, 0)', 'dotted']);
});
