/** Which of a page's links are articles, and which of those we may fetch. */

export interface PageLink {
  url: string;
  title: string;
}

const MOST_ARTICLES = 40;
const NOT_A_TEXT = /\.(?:jpe?g|png|gif|webp|svg|mp[34]|zip|gz|exe|dmg|xml|rss|css|js)$/i;
const NOT_AN_ARTICLE = /\/(?:log-?(?:in|out)|sign-?(?:in|up|out)|(?:un)?subscribe|account|tags?|search)(?:[/.]|$)/i;
/** A host that no name server can point somewhere else. */
const FIXED_HOST = /^(?:localhost|[\d.]+|\[.*\])$/;

/** Menus have a word or two. A Chinese character counts as half a word. */
function isHeadline(title: string): boolean {
  const characters = title.match(/\p{Script=Han}/gu)?.length ?? 0;
  return title.split(' ').length + characters / 2 >= 4 || title.length >= 24;
}

/**
 * The page chose these addresses, and the extension's requests pass barriers that the page's own do not. So only the
 * page's own site is asked, and over HTTPS on the usual port: the certificate shows that the name has not been pointed
 * at a router or a printer. The caller must not follow redirects.
 */
function permitted(link: URL, page: URL): string | undefined {
  if (FIXED_HOST.test(page.hostname)) return link.origin === page.origin ? link.href : undefined;
  const site = page.hostname.replace(/^www\.(?=.+\.)/, '');
  if (link.hostname !== site && !link.hostname.endsWith(`.${site}`)) return undefined;
  if (link.port && link.origin !== page.origin) return undefined;
  return link.href.replace(/^http:/, 'https:');
}

/** In the page's order, each with its longest title. `elsewhere` counts the articles that may not be fetched. */
export function articleLinks(links: PageLink[], pageUrl: string): { articles: PageLink[]; elsewhere: number } {
  const page = new URL(pageUrl);
  page.hash = '';
  const titles = new Map<string, string>();
  const elsewhere = new Set<string>();
  for (const { url, title } of links) {
    const link = URL.parse(url);
    if (!link || !/^https?:$/.test(link.protocol) || link.username || link.password || !isHeadline(title)) continue;
    link.hash = '';
    if (link.href === page.href || NOT_A_TEXT.test(link.pathname) || NOT_AN_ARTICLE.test(link.pathname)) continue;
    const address = permitted(link, page);
    if (!address) elsewhere.add(link.href);
    else if (title.length > (titles.get(address)?.length ?? 0)) titles.set(address, title);
  }
  const articles = [...titles].slice(0, MOST_ARTICLES).map(([url, title]) => ({ url, title }));
  return { articles, elsewhere: elsewhere.size };
}
