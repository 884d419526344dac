import { expect, html, test } from './support/extension';
import { card, notice } from './support/overlay';
import { clickWord, expectMarks, hoverWord, marks, pointOf, settle } from './support/words';

const TEXT =
  '<p>We walk home. She walked far, and he is walking to meet a taciturn man.</p><a aria-haspopup="true" aria-expanded="true">Always open</a>';

test('a click makes a marked word known, says so with its meaning, and can be undone', async ({
  page,
  show,
  stored,
}) => {
  await show(TEXT);
  await expectMarks(page, ['taciturn']);
  await clickWord(page, 'taciturn');
  await expectMarks(page, []);
  await notice(page).expectText(/Marked as known: taciturn[^]*reserved/);
  expect(await stored()).toMatchObject([
    { language: 'en', lemma: 'taciturn', status: 'known', editedAt: expect.any(Number) },
  ]);
  await notice(page).press('Undo');
  await expectMarks(page, ['taciturn']);
  expect(await stored()).toEqual([]);
});

test('a click on an unmarked word starts learning all its forms in every tab', async ({
  page,
  context,
  site,
  stored,
}) => {
  const other = await context.newPage();
  await other.goto(site.add('/other', html('<p>She walks to an abstruse class.</p>')));
  await expectMarks(other, ['abstruse']);
  await page.bringToFront();
  await page.goto(site.add('/story', html(TEXT)));
  await expectMarks(page, ['taciturn']);
  await clickWord(page, 'walked');
  await expectMarks(page, ['walk', 'walked', 'walking'], 'learning');
  await expectMarks(other, ['walks'], 'learning');
  const sentence = 'She walked far, and he is walking to meet a taciturn man.';
  expect(await stored()).toMatchObject([
    { lemma: 'walk', status: 'learning', encounter: { sentence, url: page.url(), title: 'A page' } },
  ]);
  await page.waitForTimeout(600);
  await clickWord(page, 'walking');
  await expectMarks(other, [], 'learning');
});

test('learning a word leaves the name that is spelt like it alone', async ({ page, show }) => {
  await show('<p>They sent the bill to Bill Gates, a taciturn man.</p>');
  await expectMarks(page, ['taciturn']);
  await clickWord(page, 'bill');
  await settle(page);
  await page.reload();
  await expectMarks(page, ['bill'], 'learning');
});

test('a click that belongs to the page toggles nothing', async ({ page, show, stored }) => {
  await show(`<p><a href="#x">an abstruse link</a> <button>a laconic button</button></p>
    <p style="cursor:pointer">a perfunctory card</p><p role="button">an esoteric role</p>
    <p id="handled">a pellucid line</p><p id="wide">A taciturn man.</p>
    <script>handled.addEventListener('click', (event) => event.preventDefault())</script>`);
  const all = ['abstruse', 'laconic', 'perfunctory', 'esoteric', 'pellucid', 'taciturn'];
  await expectMarks(page, all);
  for (const word of all.slice(0, -1)) await clickWord(page, word);
  const [, y] = await pointOf(page, 'taciturn');
  await page.mouse.click(900, y);
  await page.evaluate(
    ([x, y]) => {
      for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
        wide.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX: x, clientY: y, detail: 1 }));
      }
    },
    await pointOf(page, 'taciturn'),
  );
  await settle(page);
  expect(page.url()).toMatch(/#x$/);
  expect(await stored()).toEqual([]);
});

test('making or clearing a selection toggles nothing, and a double-click leaves no trace', async ({
  page,
  show,
  stored,
}) => {
  await show(TEXT);
  await expectMarks(page, ['taciturn']);
  await page.mouse.move(...(await pointOf(page, 'taci')));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, 'turn')), { steps: 3 });
  await page.mouse.up();
  await clickWord(page, 'home');
  await settle(page);
  expect(await stored()).toEqual([]);

  await clickWord(page, 'taciturn', { clickCount: 2, delay: 50 });
  await settle(page);
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe('taciturn');
  await expectMarks(page, ['taciturn']);
  await expect.poll(async () => [await stored(), await stored('edits')]).toEqual([[], []]);
  await notice(page).expectClosed();
});

for (const [kind, markup] of Object.entries({
  popover: '<div id="menu" popover>Menu</div><script>menu.showPopover()</script>',
  hidden: '<ul id="menu"><li>Menu</ul><script>addEventListener("click", () => (menu.hidden = true))</script>',
  collapsed:
    '<style>.collapsed ul{display:none}</style><nav id="menu"><ul><li>Menu</ul></nav><script>addEventListener("click", () => menu.classList.add("collapsed"))</script>',
  fading:
    '<ul id="menu" style="transition:opacity 1s"><li>Menu</ul><script>addEventListener("click", () => (menu.style.opacity = 0))</script>',
  removed: '<ul id="menu"><li>Menu</ul><script>addEventListener("mousedown", () => window.menu?.remove())</script>',
  class:
    '<nav id="menu" class="is-open">Menu</nav><script>addEventListener("click", () => menu.classList.remove("is-open"))</script>',
})) {
  test(`a click that closes the page's menu (${kind}) toggles nothing, and the next one does`, async ({
    page,
    show,
    stored,
  }) => {
    await show(TEXT + markup);
    await expectMarks(page, ['taciturn']);
    await clickWord(page, 'taciturn');
    await settle(page);
    expect(await stored()).toEqual([]);
    await clickWord(page, 'taciturn');
    await expectMarks(page, []);
  });
}

test('a click that comes with the focus toggles nothing', async ({ page, show, stored }) => {
  // Playwright's pages never lose the focus, so the window takes it back from a frame as the press arrives.
  await show(`${TEXT}<iframe id="frame" srcdoc="<input>"></iframe>`);
  await expectMarks(page, ['taciturn']);
  await page.frameLocator('#frame').locator('input').focus();
  const [x, y] = await pointOf(page, 'taciturn');
  const timestamp = await page.evaluate(() => (window.focus(), Date.now() / 1000));
  const session = await page.context().newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased']) {
    await session.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1, timestamp });
  }
  await settle(page);
  expect(await stored()).toEqual([]);
});

test('Alt+click toggles a word in a link without following or downloading it', async ({ page, show, site }) => {
  const target = site.add('/target', 'x');
  await show(`<p>Read <a href="${target}">the abstruse report</a> now.</p><style>div a::after{content:"";position:absolute;inset:0}</style>
    <div style="position:relative"><h3><a href="${target}">News</a></h3><p>It is a laconic story.</p></div>`);
  await expectMarks(page, ['abstruse', 'laconic']);
  await page.keyboard.down('Alt');
  await clickWord(page, 'abstruse');
  await clickWord(page, 'laconic');
  await page.keyboard.up('Alt');
  await expectMarks(page, []);
  await settle(page);
  expect(site.requests.map(({ url }) => url)).not.toContain('/target');
});

test('resting on a marked word shows its definition offline, and a click elsewhere only closes it', async ({
  page,
  show,
  context,
  stored,
}) => {
  await show(TEXT);
  await expectMarks(page, ['taciturn']);
  await context.setOffline(true);
  await hoverWord(page, 'taciturn');
  await card(page).expectText(/taciturn[^]*reserved/);
  await clickWord(page, 'home');
  await card(page).expectClosed();
  await settle(page);
  expect(await stored()).toEqual([]);

  await hoverWord(page, 'taciturn');
  await card(page).expectText(/taciturn/);
  await page.mouse.move(900, 700);
  await card(page).expectClosed();

  await hoverWord(page, 'taciturn');
  await card(page).expectText(/taciturn/);
  await clickWord(page, 'taciturn');
  await expectMarks(page, []);
});

test('a setting makes a click open the card, whose buttons set the status', async ({ page, show, ask, stored }) => {
  await ask('settings.setGeneral', { clickAction: 'card' });
  await show(TEXT);
  await expectMarks(page, ['taciturn']);
  await clickWord(page, 'home');
  await card(page).expectText(/home/);
  expect(await stored()).toEqual([]);
  await card(page).press('Learning');
  await expectMarks(page, ['home'], 'learning');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a tap only opens the card', async ({ page, show, stored }) => {
    await show(TEXT);
    await expectMarks(page, ['taciturn']);
    await page.touchscreen.tap(...(await pointOf(page, 'taciturn')));
    await card(page).expectText(/reserved/);
    expect(await marks(page)).toEqual(['taciturn']);
    expect(await stored()).toEqual([]);
  });
});
