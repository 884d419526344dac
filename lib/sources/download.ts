/** Fetches an address as a stranger would, and finds its main text. */
import sniffEncoding from 'html-encoding-sniffer';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { MainText } from '../analysis/measure';
import {
  DOWNLOAD_TIMEOUT_MS,
  MAX_DOWNLOAD_BYTES,
  MAX_TEXT_LENGTH,
  type Problem,
  problemOfStatus,
} from '../analysis/problem';
import { articleOf } from './article';
import { contentTypeOf, type FetchedFile, fetchFile } from './fetch-file';
import { wholeTextOf } from './pdf/whole-text';

interface OpeningPdf {
  pdf: Promise<PDFDocumentProxy>;
  close(): void;
}
export type OpenPdf = (bytes: Uint8Array) => Promise<OpeningPdf>;

type Outcome<Value> = Value | { problem: Problem };

const LOGIN_ADDRESS = /[/.](?:log-?in|sign-?in|sso|auth|consent)(?:[/.?]|$)/i;
const PAGE_TYPE = /html|text\/plain/;
/** Many sites send a PDF as a file of no particular type. */
const PDF_TYPE = /pdf|octet-stream/;

function problemOf(response: Response, asked: string): Problem | undefined {
  const { status, type, redirected, url } = response;
  if (type === 'opaqueredirect') return { kind: 'redirected' };
  const sentToLogin = redirected && LOGIN_ADDRESS.test(url) && !LOGIN_ADDRESS.test(asked);
  if (sentToLogin) return { kind: 'login' };
  if (!response.ok) return problemOfStatus(status);
  const isText = [PAGE_TYPE, PDF_TYPE].some((known) => known.test(contentTypeOf(response)));
  return isText ? undefined : { kind: 'not-a-text' };
}

function textOfPdf({ pdf, close }: OpeningPdf): Promise<Outcome<MainText>> {
  return wholeTextOf(pdf).finally(close);
}

function textOfPage({ bytes, contentType }: FetchedFile): Outcome<MainText> {
  const transportLayerEncodingLabel = /charset="?([^\s";]+)/.exec(contentType)?.[1];
  const encoding = sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: 'UTF-8' });
  const source = new TextDecoder(encoding).decode(bytes);
  if (source.length > MAX_TEXT_LENGTH) return { problem: { kind: 'too-long' } };
  const article = articleOf(source, contentType.includes('text/plain'));
  return article.walled ? { problem: { kind: 'login' } } : article;
}

export async function downloadText(
  url: string,
  redirect: RequestRedirect,
  openPdf: OpenPdf,
): Promise<Outcome<MainText>> {
  const file = await fetchFile(url, {
    maxBytes: MAX_DOWNLOAD_BYTES,
    timeoutMs: DOWNLOAD_TIMEOUT_MS,
    redirect,
    refuse: (response) => problemOf(response, url),
  });
  if ('problem' in file) return file;
  const isPdf = String.fromCharCode(...file.bytes.subarray(0, 5)) === '%PDF-' || file.contentType.includes('pdf');
  if (isPdf) return textOfPdf(await openPdf(file.bytes));
  return PAGE_TYPE.test(file.contentType) ? textOfPage(file) : { problem: { kind: 'not-a-text' } };
}
