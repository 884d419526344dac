/** The stand-ins answer as Wikimedia's REST API documents. The browser can reach nothing but loopback. */
import { readFileSync } from 'node:fs';
import { expect, test } from './support/extension';
import { card } from './support/overlay';
import { expectMarks, hoverWord, settle } from './support/words';

const PICTURE = 'https://upload.wikimedia.org/wikipedia/commons/thumb/a/ab/Quiet.png/330px-Quiet.png';
const summary = (word) => `https://en.wikipedia.org/api/rest_v1/page/summary/${word}`;
const definition = (word) => `https://en.wiktionary.org/api/rest_v1/page/definition/${word}`;
const article = (extract, source) => ({
  json: {
    type: 'standard',
    titles: { normalized: 'Silence' },
    extract,
    thumbnail: source && { source, width: 128, height: 128 },
  },
});

/** Resolves to the list of every request that leaves for anywhere but the test's own site. */
async function standIn(context, replies) {
  const requests = [];
  await context.route(/^https?:\/\/(?!127\.0\.0\.1)/, (route) => {
    requests.push(route.request());
    const reply = replies[route.request().url()] ?? { status: 404, json: { type: 'not_found', title: 'Not found.' } };
    return reply === 'offline' ? route.abort() : route.fulfill(reply);
  });
  return requests;
}

test('nothing is requested until the user asks, then only the word, and only once', async ({
  page,
  show,
  context,
  site,
}) => {
  const html = `<b>Not</b> <a href="/wiki/talk">talking</a>.<img src="${site.origin}/tracker"><style>b { color: red }</style>`;
  const requests = await standIn(context, {
    [summary('taciturn')]: article('Silence is the <lack> of sound.', PICTURE),
    [PICTURE]: { contentType: 'image/png', body: readFileSync('public/icon/128.png') },
    [definition('taciturn')]: {
      json: {
        en: [
          { partOfSpeech: 'Symbol', language: 'Translingual', definitions: [{ definition: 'A code.' }] },
          {
            partOfSpeech: 'Adjective',
            language: 'English',
            definitions: ['', `${html}<ol><li>Shy.</li></ol>`, 'Shy.'].map((definition) => ({ definition })),
          },
        ],
      },
    },
  });
  await context.addCookies([{ name: 'session', value: 'secret', url: 'https://en.wikipedia.org' }]);
  const headers = { 'content-security-policy': "default-src 'none'; require-trusted-types-for 'script'" };
  await show('<p>A taciturn man.</p>', { headers });
  await expectMarks(page, ['taciturn']);
  await hoverWord(page, 'taciturn');
  await card(page).press('More');
  await card(page).expectText(/Wikipedia/);
  await settle(page);
  expect(requests).toEqual([]);

  await card(page).press('Wiktionary', 'summary');
  await card(page).expectText(/online\s+adjective\s+Not talking\.\s+Shy\.\s+From “taciturn” on Wiktionary/);
  await card(page).press('Wikipedia', 'summary');
  await card(page).expectText(/Silence is the <lack> of sound/);
  await expect.poll(async () => (await card(page).box('canvas')).width).toBeGreaterThan(50);
  expect(requests.map((request) => request.url())).toEqual([definition('taciturn'), summary('taciturn'), PICTURE]);
  const sent = await requests[1].allHeaders();
  expect([sent['api-user-agent'], sent.cookie, sent.referer]).toEqual([
    expect.stringMatching(/^Wordlight/),
    undefined,
    undefined,
  ]);
  expect(site.requests.map(({ url }) => url)).not.toContain('/tracker');

  await page.keyboard.press('Escape');
  await page.mouse.move(900, 800);
  await hoverWord(page, 'taciturn');
  await card(page).press('More');
  await card(page).press('Wikipedia', 'summary');
  await card(page).expectText(/Silence is/);
  expect(requests).toHaveLength(3);
});

test('empty replies, errors and rate limits are told apart, and opting in loads without asking', async ({
  page,
  show,
  context,
  ask,
  site,
  stored,
}) => {
  const requests = await standIn(context, {
    [summary('empty')]: { status: 204 },
    [summary('several')]: {
      json: { type: 'disambiguation', titles: { normalized: 'Several' }, extract: 'Several may refer to:' },
    },
    [summary('broken')]: { status: 500 },
    [summary('garbled')]: { body: '<html>' },
    [summary('offline')]: 'offline',
    [summary('elsewhere')]: article('Its picture is on another host.', `${site.origin}/picture.png`),
    [summary('taciturn')]: article('Silence is golden.'),
    [definition('other')]: { json: { fr: [] } },
    [definition('busy')]: { status: 429, headers: { 'retry-after': '600' } },
  });
  const look = (word, service = 'Wikipedia', language = 'en') => ask('word.lookUpOnline', { service, language, word });
  for (const word of ['missing', 'empty', 'several', '..', '../a?b']) expect(await look(word)).toBeNull();
  expect(requests.at(-1).url()).toBe(summary('..%2Fa%3Fb'));
  expect(await look('other', 'Wiktionary')).toBeNull();
  await expect(look('broken')).rejects.toThrow('error 500');
  await expect(look('garbled')).rejects.toThrow('cannot read');
  await expect(look('offline')).rejects.toThrow('could not be reached');
  await expect(look('word', 'Wikipedia', 'xx')).rejects.toThrow('does not read');
  expect((await look('elsewhere')).picture).toBeUndefined();
  expect(site.requests).toEqual([]);
  await expect(look('busy', 'Wiktionary')).rejects.toThrow('Try again in 10 min');

  requests.length = 0;
  await ask('online.setAlways', { always: true });
  await show('<p>A taciturn man.</p>');
  await expectMarks(page, ['taciturn']);
  await hoverWord(page, 'taciturn');
  await card(page).expectText(/Silence is golden[^]*Wiktionary is busy/);
  expect(requests.map((request) => request.url())).toEqual([summary('taciturn')]);
  await ask('online.forget', {});
  expect(await stored('onlineReplies')).toEqual([]);
});

test('a Chinese word is asked for in the script that each service keeps it under', async ({
  page,
  show,
  context,
  ask,
}) => {
  const requests = await standIn(context, {});
  await ask('settings.setLanguage', { language: 'zh', changes: { learning: true } });
  await ask('online.setAlways', { always: true });
  await show('<p>我们今天都很踌躇。</p>', { lang: 'zh' });
  await expectMarks(page, ['踌躇']);
  await hoverWord(page, '踌躇');
  await card(page).expectText(/Wikipedia has no entry[^]*Wiktionary has no entry/);
  const sent = Object.fromEntries(requests.map((request) => [decodeURI(request.url()), request.headers()]));
  expect(sent).toMatchObject({
    'https://zh.wikipedia.org/api/rest_v1/page/summary/踌躇': { 'accept-language': 'zh-Hans' },
    [definition('躊躇')]: {},
  });
});

test('the sentence is translated where the browser has a translator', async ({ welcome, ask }) => {
  await ask('settings.setGeneral', { nativeLanguage: 'es' });
  await welcome.addInitScript(() => {
    globalThis.Translator = {
      availability: async () => 'available',
      create: async ({ sourceLanguage, targetLanguage }) => ({
        translate: async (text) => `${sourceLanguage} to ${targetLanguage}: ${text}`,
        destroy() {},
      }),
    };
  });
  await welcome.reload();
  await welcome.bringToFront();
  await welcome.locator('.sample').scrollIntoViewIfNeeded();
  await expect.poll(() => welcome.evaluate(() => CSS.highlights.size)).toBeGreaterThan(0);
  await settle(welcome);
  await hoverWord(welcome, 'taciturn');
  await card(welcome).press('More');
  await card(welcome).press('Translate the sentence', 'summary');
  await card(welcome).expectText(/en to es: The old lighthouse keeper was a taciturn man with a meticulous routine\./);
});
