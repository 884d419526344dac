import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, serve, type Server } from '../../browser/serve';

/** News, an encyclopedia, a blog, a manual and a story, from 60 KB to 1 MB. */
export const PAGES = [
  'bbc-1',
  'nytimes-2',
  'guardian-1',
  'telegraph',
  'wikipedia-2',
  'lwn-1',
  'google-sre-book-1',
  'royal-road',
  'joined',
];

const JOINED_WORDS = 300_000;

/** The bodies of the other pages without their media, over and over, up to 300,000 words. */
function joinedPage(folder: string): string {
  const bodies = PAGES.slice(0, -1).map((name) => {
    const html = readFileSync(join(folder, `${name}.html`), 'utf8');
    return html
      .slice(html.search(/<body/i))
      .replace(
        /<(script|style|noscript|svg|iframe|video)\b[^]*?<\/\1>|<\/?(body|html|img|link)[^>]*>|<!--[^]*?-->/gi,
        '',
      );
  });
  let joined = '';
  for (let words = 0, next = 0; words < JOINED_WORDS; next++) {
    const body = bodies[next % bodies.length]!;
    joined += `<div>${body}</div>`;
    words += body.replace(/<[^>]*>/g, ' ').match(/\p{L}{2,}/gu)!.length;
  }
  return `<!doctype html><html lang="en"><meta charset="utf-8"><body>${joined}`;
}

export function servePages(data: string, made: Record<string, string> = {}): Promise<Server> {
  const folder = join(data, 'pages');
  return serve(filesIn(folder, { 'joined.html': joinedPage(folder), ...made }));
}
