import { t } from '../../i18n/messages';
import type { CaughtPdf } from '../../platform/messages/reader';
import { copyNamedBy, loadCopy } from '../../platform/saved-pdfs';
import { send } from '../../platform/send';
import { OpenFailure } from './failure';
import { fileNameOf } from './file-name';

/** Where a PDF comes from. */
export interface Source {
  /** With its fragment. Empty for a file that was picked or dropped. */
  url: string;
  /** Set when Chrome opened the reader in place of its own viewer, in a frame of a page that has the PDF's URL. */
  stream?: chrome.mimeHandler.StreamInfo;
  /** Set when the file was caught on its way to Firefox's viewer. */
  caught?: Blob;
  open(): Promise<{ name: string; size: number; body: ReadableStream<Uint8Array> }>;
}

export function fileSource(file: File): Source {
  return { url: '', open: async () => ({ name: file.name, size: file.size, body: file.stream() }) };
}

function caughtSource(url: string, { file, disposition }: CaughtPdf): Source {
  return { ...fileSource(new File([file], fileNameOf(url, disposition))), url, caught: file };
}

async function request(address: string, url: string, redirect: RequestRedirect = 'follow'): ReturnType<Source['open']> {
  const response = await fetch(address, { credentials: 'include', redirect }).catch(() => {
    throw address.startsWith('file:')
      ? new OpenFailure(t('source.local'), t(import.meta.env.FIREFOX ? 'source.local-firefox' : 'source.local-chrome'))
      : new OpenFailure(t('source.not-fetched'), t(redirect === 'follow' ? 'source.no-answer' : 'source.moved'));
  });
  // A stream is what the browser would show itself, whatever its status.
  if (!response.ok && address === url) {
    const { status } = response;
    const explanation = t([401, 403].includes(status) ? 'source.status-sign-in' : 'source.status', { status });
    throw new OpenFailure(t('source.not-fetched'), explanation);
  }
  return {
    name: fileNameOf(url, response.headers.get('content-disposition')),
    size: Number(response.headers.get('content-length')),
    body: response.body ?? new Blob().stream(),
  };
}

async function streamSource(): Promise<Source> {
  const stream = await chrome.mimeHandler.getStreamInfo();
  return { url: stream.originalUrl, stream, open: () => request(stream.streamUrl, stream.originalUrl) };
}

/** The PDF that this page was opened for, if any. */
export async function initialSource(): Promise<Source | undefined> {
  // In a frame the reader shows the browser's stream and nothing else, whatever its own address says.
  if (window !== top) return import.meta.env.FIREFOX ? undefined : streamSource();
  const copy = copyNamedBy(location.href);
  if (copy) {
    const file = await loadCopy(copy.id).catch(() => {
      throw new OpenFailure(t('source.no-copy'), t('source.no-copy-why'));
    });
    return fileSource(new File([file], copy.name));
  }
  const query = new URLSearchParams(location.search);
  const asked = query.get('url');
  if (!asked) return undefined;
  const url = URL.parse(asked);
  if (!url || !['http:', 'https:', 'file:', location.protocol].includes(url.protocol)) {
    throw new OpenFailure(t('source.bad-address'), t('source.bad-address-why'));
  }
  url.hash = location.hash || url.hash;
  if (!query.has('caught')) return { url: url.href, open: () => request(url.href, url.href) };
  const caught = await send('reader.takeCaught', {});
  // A page can bring the tab back here, and must not lead a request with the user's cookies on to another site.
  return caught ? caughtSource(url.href, caught) : { url: url.href, open: () => request(url.href, url.href, 'error') };
}
