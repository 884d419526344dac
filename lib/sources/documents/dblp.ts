/** DBLP's author search (dblp.org/faq/13501473) and the XML of a person's page. */
import * as v from 'valibot';
import { t } from '../../i18n/messages';
import { openLinks } from './open-papers';
import { request } from './request';

export const DBLP = 'https://dblp.org';
const MOST_AUTHORS = 30;

export interface Author {
  name: string;
  /** DBLP's lasting key for the person, such as `61/3234-1`. */
  pid: string;
  affiliations: string[];
}

export interface Paper {
  title: string;
  year: string;
  /** Where it can be had without paying, the most direct first. Often nowhere. */
  links: string[];
}

/** The JSON is converted from XML, so a list of one is not a list, and an empty one is absent. */
function several<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  const listed = v.transform((value: unknown) => [value].flat());
  return v.optional(v.pipe(v.unknown(), listed, v.array(item)), []);
}

const note = v.fallback(v.object({ '@type': v.string(), text: v.string() }), { '@type': '', text: '' });
const info = v.object({
  author: v.string(),
  url: v.pipe(v.string(), v.regex(/\/pid\/[\w/-]+$/)),
  notes: v.optional(v.object({ note: several(note) }), { note: [] }),
});
const searchReply = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ result: v.object({ hits: v.object({ '@total': v.string(), hit: several(v.object({ info })) }) }) }),
);

async function ask(server: string, path: string): Promise<string> {
  return new TextDecoder().decode((await request(server.replace(/\/$/, '') + path)).bytes);
}

/** `total` counts the matches beyond the first few, too. */
export async function findAuthors(server: string, name: string): Promise<{ authors: Author[]; total: number }> {
  const query = new URLSearchParams({ q: name.trim(), format: 'json', h: String(MOST_AUTHORS), c: '0' });
  const reply = v.safeParse(searchReply, await ask(server, `/search/author/api?${query}`));
  if (!reply.success) throw new Error(t('documents.not-dblp'));
  const { hits } = reply.output.result;
  const authors = hits.hit.map(({ info: { author, url, notes } }) => ({
    name: author,
    pid: url.split('/pid/')[1]!,
    affiliations: notes.note.filter((found) => found['@type'] === 'affiliation').map(({ text }) => text),
  }));
  return { authors, total: Number(hits['@total']) };
}

/** What the person wrote, and not what they edited. A preprint and its published version are one paper. */
export async function papersOf(server: string, { pid }: Author): Promise<Paper[]> {
  const xml = new DOMParser().parseFromString(await ask(server, `/pid/${pid}.xml`), 'application/xml');
  if (xml.documentElement.localName !== 'dblpperson' || xml.querySelector('parsererror'))
    throw new Error(t('documents.not-dblp'));
  const papers = new Map<string, Paper>();
  for (const record of xml.querySelectorAll('r > :not(proceedings, data, www)')) {
    if (!record.querySelector('author')) continue;
    const title = record.querySelector('title')?.textContent.replace(/\.$/, '') ?? '';
    const key = title.toLowerCase().replace(/[^\p{L}\d]/gu, '');
    const editions = [...record.querySelectorAll('ee')].map((ee) => ({
      url: ee.textContent.trim(),
      isOpen: ee.getAttribute('type')?.split(' ').includes('oa') ?? false,
    }));
    const { year = record.querySelector('year')?.textContent ?? '', links = [] } = papers.get(key) ?? {};
    papers.set(key, { title, year, links: openLinks([...links.map((url) => ({ url, isOpen: true })), ...editions]) });
  }
  return [...papers.values()];
}
