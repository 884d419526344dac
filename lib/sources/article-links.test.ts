import { expect, test } from 'vitest';
import { articleLinks } from './article-links';

const title = 'A headline of several words';
const fetched = (page, url) => articleLinks([{ url, title }], page).articles[0]?.url;

test.each([
  ['https://www.news.example/', 'https://www.news.example/a#top', 'https://www.news.example/a'],
  ['https://www.news.example/', 'https://sport.news.example/a', 'https://sport.news.example/a'],
  ['http://news.example/', 'http://news.example/a', 'https://news.example/a'],
  ['http://127.0.0.1:8000/', 'http://127.0.0.1:8000/a', 'http://127.0.0.1:8000/a'],
])('on %s, %s is fetched as %s', (page, link, address) => expect(fetched(page, link)).toBe(address));

test.each([
  ['https://news.example/', 'https://other.example/a'],
  ['https://news.example/', 'https://badnews.example/a'],
  ['https://news.example/', 'https://news.example.other.example/a'],
  ['https://news.example/', 'https://news.example:8443/a'],
  ['https://news.example/', 'https://user:secret@news.example/a'],
  ['https://news.example/', 'http://localhost/a'],
  ['https://news.example/', 'file:///a'],
  ['https://news.example/', 'https://news.example/logout'],
  ['https://www.example/', 'https://other.example/a'],
  ['https://mine.host.example/', 'https://yours.host.example/a'],
  ['http://127.0.0.1:8000/', 'http://127.0.0.1:9000/a'],
])('on %s, %s is not fetched', (page, link) => expect(fetched(page, link)).toBeUndefined());

test('menus are not articles, Chinese headlines are, and at most 40 are taken', () => {
  const links = ['Sport', '体育', '今年夏天的雨水特别多', ...Array(50).fill(title)].map((text, at) => ({
    url: `https://news.example/${at}`,
    title: text,
  }));
  const { articles } = articleLinks(links, 'https://news.example/');
  expect([articles[0].url, articles.length]).toEqual(['https://news.example/2', 40]);
});
