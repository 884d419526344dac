import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from './support/extension';
import { clickWord, expectMarks, marks, settle } from './support/words';

const FILLER = '<p style="height:200px">This is one more part of the long story.</p>';

test('a Preact page that changes a marked heading shows and marks only the new text', async ({ page, show, site }) => {
  const preact = join(dirname(createRequire(import.meta.url).resolve('preact/package.json')), 'dist/preact.mjs');
  site.add('/preact.js', readFileSync(preact), { 'content-type': 'text/javascript' });
  await show(`<div id="app"></div><script type="module">
    import { h, render } from '/preact.js';
    window.draw = (title) => render(h('h1', null, title), app);
    draw('An abstruse story');</script>`);
  await expectMarks(page, ['abstruse']);
  await page.evaluate(() => draw('The story of a taciturn man'));
  await expectMarks(page, ['taciturn']);
  expect(await page.innerHTML('#app')).toBe('<h1>The story of a taciturn man</h1>');
});

test('rewritten or translated text never shows a stale mark', async ({ page, show }) => {
  await show('<p id="one">An abstruse word.</p><p id="two">A taciturn man.</p>');
  await expectMarks(page, ['abstruse', 'taciturn']);
  const inNextFrame = await page.evaluate(async () => {
    one.firstChild.data = 'Something else is here now.';
    two.innerHTML = '<font><font>A quiet man.</font></font>';
    await new Promise(requestAnimationFrame);
    return [...CSS.highlights.values()]
      .flatMap((highlight) => [...highlight])
      .filter((range) => range.startContainer.isConnected).length;
  });
  expect(inNextFrame).toBe(0);
  await settle(page);
  expect(await marks(page)).toEqual([]);
});

test('follows single-page navigation, a new body and a rewritten document', async ({ page, show }) => {
  await show('<main><p>An abstruse word.</p></main>');
  await expectMarks(page, ['abstruse']);
  await page.evaluate(() => {
    history.pushState(null, '', '/next');
    document.querySelector('main').innerHTML = '<p>A taciturn man.</p>';
  });
  await expectMarks(page, ['taciturn']);
  await page.evaluate(
    () => (document.body = Object.assign(document.createElement('body'), { innerHTML: '<p>A laconic reply.</p>' })),
  );
  await expectMarks(page, ['laconic']);
  await page.evaluate(() => {
    document.write('<!doctype html><html lang="en"><p>A perfunctory look.</p>');
    document.close();
  });
  await expectMarks(page, ['perfunctory']);
  await clickWord(page, 'perfunctory');
  await expectMarks(page, []);
});

test('marks are in place before text scrolls into view, and far text has none', async ({ page, show }) => {
  await show(
    `<p>An abstruse start.</p>${FILLER.repeat(6)}<p>A laconic middle.</p>${FILLER.repeat(300)}<p>A taciturn end.</p>`,
  );
  await expectMarks(page, ['abstruse', 'laconic']);
  await page.keyboard.press('End');
  await expectMarks(page, ['taciturn']);
});

test('follows a pane that scrolls by itself, and content that overflows its box', async ({ page, show }) => {
  await show(`<div style="position:fixed;inset:0;overflow:hidden"><div id="pane" style="height:100%;overflow:auto">
    <div style="height:100%"><p>An abstruse start.</p>${FILLER.repeat(40)}<p>A taciturn end.</p></div></div></div>`);
  await expectMarks(page, ['abstruse']);
  await page.evaluate(() => (pane.scrollTop = pane.scrollHeight));
  await expectMarks(page, ['taciturn']);
});

test('marks text when it is revealed, and a dialog whose markup is far down the page', async ({ page, show }) => {
  await show(`<p>A laconic reply.</p><details><summary>More</summary><p>An abstruse word.</p></details>
    <p id="late" style="opacity:0;transition:opacity .3s">A perfunctory look.</p>${FILLER.repeat(50)}
    <footer><div><dialog id="box">A taciturn man.</dialog></div><p>The end</p></footer>`);
  await expectMarks(page, ['laconic']);
  await page.click('summary');
  await page.evaluate(() => (late.style.opacity = 1));
  await expectMarks(page, ['laconic', 'abstruse', 'perfunctory']);
  await page.evaluate(() => box.showModal());
  await expect.poll(() => marks(page)).toContain('taciturn');
});

test('an endless feed keeps only the marks near the screen', async ({ page, show }) => {
  await show(`<main></main><script>
    let count = 0;
    function more() {
      while (document.body.scrollHeight < scrollY + 4000) {
        document.querySelector('main').insertAdjacentHTML('beforeend', '<p style="height:100px">Post ' + ++count + ' is abstruse.</p>');
      }
    }
    more();
    addEventListener('scroll', more);</script>`);
  await page.mouse.move(600, 400);
  for (let turn = 0; turn < 40; turn++) {
    await page.mouse.wheel(0, 1500);
    await page.waitForTimeout(30);
  }
  await settle(page);
  const tops = () =>
    page.evaluate(() =>
      [...CSS.highlights.values()]
        .flatMap((highlight) => [...highlight])
        .map((range) => range.startContainer.parentElement.getBoundingClientRect().top),
    );
  await expect.poll(async () => (await tops()).filter((top) => top > 0 && top < 900).length).toBeGreaterThanOrEqual(7);
  expect(await page.evaluate(() => count)).toBeGreaterThan(200);
  expect((await tops()).length).toBeLessThan(35);
});

test('a paragraph with a ticker in it keeps its marks in every frame', async ({ page, show }) => {
  await show(`<p>The abstruse index is at <b id="price">1</b> today.</p>
    <script>(function tick() { price.firstChild.data++; requestAnimationFrame(tick); })()</script>`);
  await expectMarks(page, ['abstruse']);
  const counts = await page.evaluate(async () => {
    const seen = new Set();
    for (let frame = 0; frame < 90; frame++) {
      await new Promise(requestAnimationFrame);
      seen.add([...CSS.highlights.values()].reduce((sum, highlight) => sum + highlight.size, 0));
    }
    return [...seen];
  });
  expect(counts).toEqual([1]);
  await clickWord(page, 'abstruse');
  await expectMarks(page, []);
});

test('fixed content is marked wherever its markup is', async ({ page, show }) => {
  await show('<div style="overflow-x:hidden"><div style="position:fixed;inset:0"><p>An abstruse word.</p></div></div>');
  await expectMarks(page, ['abstruse']);
  await show(
    `<header>News<p style="position:fixed;right:0;top:100px">A laconic note.</p></header>${FILLER.repeat(40)}<p>A taciturn end.</p>`,
  );
  await expectMarks(page, ['laconic']);
  await page.keyboard.press('End');
  await expectMarks(page, ['laconic', 'taciturn']);
});
