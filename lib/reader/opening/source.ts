import { copyNamedBy, loadCopy } from '../../platform/saved-pdfs';
import { OpenFailure } from './failure';
import { fileNameOf } from './file-name';

/** Where a PDF comes from. */
export interface Source {
  /** With its fragment. Empty for a file that was picked or dropped. */
  url: string;
  /** Set when the browser opened the reader in place of its own viewer, in a frame of a page that has the PDF's URL. */
  stream?: chrome.mimeHandler.StreamInfo;
  open(): Promise<{ name: string; size: number; body: ReadableStream<Uint8Array> }>;
}

export function withoutFragment(url: string): string {
  return url.replace(/#.*/s, '');
}

export function fileSource(file: File): Source {
  return { url: '', open: async () => ({ name: file.name, size: file.size, body: file.stream() }) };
}

async function request(address: string, url: string): ReturnType<Source['open']> {
  const response = await fetch(address, { credentials: 'include' }).catch(() => {
    throw address.startsWith('file:')
      ? new OpenFailure(
          'The browser will not hand over this local file',
          'It may have moved, or "Allow access to file URLs" is off in Wordlight’s details. You can still choose it here.',
        )
      : new OpenFailure('This file could not be fetched', 'The site did not answer. Check your connection.');
  });
  // A stream is what the browser would show itself, whatever its status.
  if (!response.ok && address === url) {
    const advice = [401, 403].includes(response.status) ? ' You may need to sign in there first.' : '';
    throw new OpenFailure(
      'This file could not be fetched',
      `The site answered with error ${response.status}.${advice}`,
    );
  }
  return {
    name: fileNameOf(url, response.headers.get('content-disposition')),
    size: Number(response.headers.get('content-length')),
    body: response.body ?? new Blob().stream(),
  };
}

/** The PDF that this page was opened for, if any. */
export async function initialSource(): Promise<Source | undefined> {
  // In a frame the reader shows the browser's stream and nothing else, whatever its own address says.
  if (window !== top) {
    const stream = await chrome.mimeHandler.getStreamInfo();
    return { url: stream.originalUrl, stream, open: () => request(stream.streamUrl, stream.originalUrl) };
  }
  const copy = copyNamedBy(location.href);
  if (copy) {
    const file = await loadCopy(copy.id).catch(() => {
      throw new OpenFailure(
        'This saved PDF is not here',
        'It was saved in another browser, or removed with its bookmark.',
      );
    });
    return fileSource(new File([file], copy.name));
  }
  const asked = new URLSearchParams(location.search).get('url');
  if (!asked) return undefined;
  const url = URL.parse(asked);
  if (!url || !['http:', 'https:', 'file:', location.protocol].includes(url.protocol)) {
    throw new OpenFailure('This address cannot be opened', 'The reader opens web addresses and local files.');
  }
  url.hash = location.hash || url.hash;
  return { url: url.href, open: () => request(url.href, url.href) };
}
