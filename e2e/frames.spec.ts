import { expect, html, test } from './support/extension';
import { card, notice } from './support/overlay';
import { boxOf, clickWord, expectMarks, hoverWord, marks, settle } from './support/words';

/** The card is inside the window, beside its word, and on top: its button takes a real click. */
async function expectUsableCard(page, scope, word) {
  await expectMarks(scope, [word]);
  await hoverWord(scope, word);
  await card(page).expectText(new RegExp(word));
  await page.waitForTimeout(200);
  const [box, at] = [await card(page).box(), await boxOf(scope, word)];
  expect(box.height).toBeGreaterThan(80);
  expect([box.top >= 0, box.left >= 0, box.bottom <= 900, box.right <= 1280]).toEqual([true, true, true, true]);
  const gap = Math.max(box.top - at.y - at.height, at.y - box.bottom);
  expect(gap).toBeGreaterThan(0);
  expect(gap).toBeLessThan(15);
  await card(page).press('I know it');
  await expectMarks(scope, []);
}

for (const mode of ['open', 'closed']) {
  test(`text in a ${mode} shadow root is marked, followed and clickable`, async ({ page, show }) => {
    await show(`<div id="host"><span>a laconic reply</span></div><script>
      window.shadowRoots = [host.attachShadow({ mode: '${mode}' })];
      shadowRoots[0].innerHTML = '<p>An abstruse word and <slot></slot>.</p>';</script>`);
    await expectMarks(page, ['abstruse', 'laconic']);
    await page.evaluate(() => shadowRoots[0].append('A taciturn man.'));
    await expectMarks(page, ['abstruse', 'laconic', 'taciturn']);
    await clickWord(page, 'abstruse');
    await expectMarks(page, ['laconic', 'taciturn']);
  });
}

test('srcdoc and script-filled frames are marked and clickable', async ({ page, show }) => {
  await show(`<iframe srcdoc="<p>This is an abstruse word.</p>"></iframe><iframe id="written"></iframe><iframe id="filled"></iframe>
    <script>
      written.contentDocument.write('<p>He is a taciturn man.</p>');
      written.contentDocument.close();
      filled.contentDocument.body.innerHTML = '<p>That was a laconic reply.</p>';
    </script>`);
  for (const [index, word] of ['abstruse', 'taciturn', 'laconic'].entries()) {
    const frame = await (await page.locator('iframe').nth(index).elementHandle()).contentFrame();
    await expectMarks(frame, [word]);
    await clickWord(frame, word);
    await expectMarks(frame, []);
    await notice(page).expectText(new RegExp(word));
  }
});

test('the card of a word in a low frame from another site is whole', async ({ page, show, site }) => {
  site.add('/inner', html('<p>This is an abstruse word.</p>'));
  await show(`<iframe src="${site.otherOrigin}/inner" style="margin:200px;height:60px;border:0"></iframe>`);
  await expectUsableCard(page, page.frames()[1], 'abstruse');
});

test('the card is on top of a modal dialog and of a full-screen element', async ({ page, show }) => {
  await show(
    '<dialog id="box" style="overflow:hidden;transform:scale(1)">An abstruse word.</dialog><script>box.showModal()</script>',
  );
  await expectUsableCard(page, page, 'abstruse');
  await show(
    '<div id="stage" style="background:#fff"><button onclick="stage.requestFullscreen()">Go</button><p>A taciturn man.</p></div>',
  );
  await page.click('button');
  await page.waitForFunction(() => document.fullscreenElement);
  await settle(page);
  await expectUsableCard(page, page, 'taciturn');
});

test('the card opens upwards at the foot of the window', async ({ page, show }) => {
  await show('<p style="position:fixed;right:0;bottom:0;margin:0">This is abstruse</p>');
  await expectUsableCard(page, page, 'abstruse');
});

test('marks and card are styled and work under the strictest policy', async ({ page, show }) => {
  const policy = "default-src 'none'; require-trusted-types-for 'script'; trusted-types 'none'";
  await show('<p>An abstruse word.</p>', { headers: { 'content-security-policy': policy } });
  await expectMarks(page, ['abstruse']);
  const tint = () => getComputedStyle(document.querySelector('p'), '::highlight(wordlight-new-tint)').backgroundColor;
  expect(await page.evaluate(tint)).toBe('rgba(255, 183, 27, 0.26)');
  await hoverWord(page, 'abstruse');
  await card(page).expectText(/abstruse/);
  expect(await card(page).style('borderRadius')).toBe('12px');
  await expectUsableCard(page, page, 'abstruse');
});

test('nothing is posted to the page or its frames', async ({ page, show, site }) => {
  const listener = '<script>window.heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>';
  site.add('/inner', html('<p>This is an abstruse word.</p>', { head: listener }));
  await show(`<p>A taciturn man.</p><iframe src="${site.otherOrigin}/inner"></iframe>`, { head: listener });
  const frame = page.frames()[1];
  await expectUsableCard(page, frame, 'abstruse');
  expect([await page.evaluate(() => heard), await frame.evaluate(() => heard)]).toEqual([[], []]);
});

test('a frame that cannot be seen is not painted', async ({ page, show, site }) => {
  site.add('/inner', html('<p>This is an abstruse word.</p>'));
  const styles = [
    'opacity:0',
    'visibility:hidden',
    'display:none',
    'width:1px;height:1px',
    'position:absolute;left:-5000px',
    '',
  ];
  await show(
    styles
      .map((style, index) => `<iframe name="${index}" src="${site.otherOrigin}/inner" style="${style}"></iframe>`)
      .join(''),
  );
  await expectMarks(page.frame('5'), ['abstruse']);
  await settle(page);
  for (let index = 0; index < 5; index++) expect(await marks(page.frame(String(index))), styles[index]).toEqual([]);
});

test('a frame is marked as far as its parent shows it, wherever it is', async ({ page, show, site }) => {
  const filler = '<p style="height:200px">This is one more part of the long story.</p>'.repeat(40);
  const long = site.add(
    '/long',
    html(`<p>An abstruse start.</p>${filler}<p>A taciturn end.</p>`, { head: '<style>html,body{height:100%}</style>' }),
  );
  const inner = site.add('/inner', html('<p>This is a laconic word.</p>'));
  const wrapper = site.add('/wrapper', html(`<iframe name="nested" src="${inner}"></iframe>`));
  await show(`<iframe name="scrolling" src="${long}"></iframe><iframe id="fading" style="opacity:0" src="${wrapper}"></iframe>
    <span id="host"></span><iframe name="tall" src="${long}" style="display:block;height:9000px"></iframe><script>
    host.attachShadow({ mode: 'open' }).innerHTML = '<iframe name="shadow" style="opacity:0" src="${inner}"></iframe>';</script>`);
  await expectMarks(page.frame('tall'), ['abstruse']);
  await page.frame('scrolling').evaluate(() => scrollTo(0, 1e5));
  await expectMarks(page.frame('scrolling'), ['taciturn']);
  await settle(page);
  expect([await marks(page.frame('nested')), await marks(page.frame('shadow'))]).toEqual([[], []]);
  await page.evaluate(() => (fading.style.opacity = host.shadowRoot.firstChild.style.opacity = 1));
  for (const name of ['nested', 'shadow']) await expectMarks(page.frame(name), ['laconic']);
  await page.keyboard.press('End');
  await expectMarks(page.frame('tall'), ['taciturn']);
});

test("a frame's card that is in use stays under a wandering pointer, and a press in the frame closes it", async ({
  page,
  show,
  site,
  stored,
}) => {
  const inner = site.add(
    '/inner',
    html('<p>We meet a taciturn man.</p><p style="margin:500px 0 0 700px">The plan of the house is abstruse.</p>'),
  );
  await show(`<iframe src="${inner}" width="1200" height="700"></iframe>`);
  const frame = page.frames()[1];
  await expectMarks(frame, ['taciturn', 'abstruse']);
  await hoverWord(frame, 'taciturn');
  await card(page).press('More');
  await hoverWord(frame, 'abstruse');
  await settle(page);
  await card(page).expectText(/^taciturn/);
  await clickWord(frame, 'house');
  await card(page).expectClosed();
  await settle(page);
  expect(await stored()).toEqual([]);
});
