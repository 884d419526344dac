/** From a bibliography's links to a paper's PDF. */
import PQueue from 'p-queue';
import { t } from '../../i18n/messages';
import type { Source } from './files';
import { request } from './request';

/** Archives that are open throughout, and where each keeps the PDF of a page or DOI. */
const ARCHIVES: [RegExp, string][] = [
  [/^https?:\/\/(?:arxiv\.org\/abs\/|(?:dx\.)?doi\.org\/10\.48550\/arxiv\.)(.+)$/i, 'https://arxiv.org/pdf/$1'],
  [/^https?:\/\/aclanthology\.org\/([\w.-]+\d)\/?$/, 'https://aclanthology.org/$1.pdf'],
  [/^https?:\/\/openreview\.net\/forum\?id=([\w-]+)$/, 'https://openreview.net/pdf?id=$1'],
];
const DIRECT = /\.pdf$|\/pdf[/?]/i;

/** Archives ask programs to pause between requests. */
const downloads = new PQueue({ concurrency: 1, interval: 1000, intervalCap: 1 });

const isWebAddress = (url: string): boolean => /^https?:/.test(URL.parse(url)?.protocol ?? '');

/** The links that need no subscription, those straight to a PDF first. */
export function openLinks(editions: { url: string; isOpen: boolean }[]): string[] {
  const links = editions.flatMap(({ url, isOpen }) => {
    const archive = ARCHIVES.find(([page]) => page.test(url));
    return archive ? [url.replace(...archive)] : isOpen && isWebAddress(url) ? [url] : [];
  });
  return [...new Set(links)].sort((a, b) => Number(DIRECT.test(b)) - Number(DIRECT.test(a)));
}

/** A publisher's page holds only the abstract, but names its PDF for search engines. */
async function fetchPdf(link: string, signal: AbortSignal, mayFollow = true): Promise<Uint8Array> {
  const { url, bytes } = await downloads.add(() => request(link, signal), { signal });
  const decoder = new TextDecoder();
  if (decoder.decode(bytes.subarray(0, 1024)).includes('%PDF-')) return bytes;
  const page = new DOMParser().parseFromString(decoder.decode(bytes.subarray(0, 1_000_000)), 'text/html');
  const named = page.querySelector<HTMLMetaElement>('meta[name="citation_pdf_url"]')?.content;
  const next = named && URL.parse(named, url)?.href;
  if (!mayFollow || !next || !isWebAddress(next))
    throw new Error(t('documents.host.no-pdf', { host: new URL(url).host }));
  return fetchPdf(next, signal, false);
}

/** Tries each link in turn, and fails with the first one's cause. */
export function paperSource({ title, links }: { title: string; links: string[] }): Source {
  async function read(job: AbortSignal): ReturnType<Source['read']> {
    const causes: unknown[] = [];
    for (const link of links) {
      const bytes = await fetchPdf(link, job).catch((cause) => void causes.push(cause));
      if (bytes) return { ...(await (await import('./pdf')).readPdf(bytes, job)), title };
    }
    throw causes[0];
  }
  return { name: title, read };
}
