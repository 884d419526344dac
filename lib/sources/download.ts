/** Fetches an address as a stranger would, and finds its main text. */
import sniffEncoding from 'html-encoding-sniffer';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { MainText } from '../analysis/measure';
import { DOWNLOAD_TIMEOUT_MS, MAX_DOWNLOAD_BYTES, MAX_TEXT_LENGTH, type Problem } from '../analysis/problem';
import { articleOf } from './article';
import { readPdfText } from './pdf/pdf-text';

interface OpeningPdf {
  pdf: Promise<PDFDocumentProxy>;
  close(): void;
}
export type OpenPdf = (bytes: Uint8Array) => Promise<OpeningPdf>;

type Outcome<Value> = Value | { problem: Problem };

interface Download {
  bytes: Uint8Array;
  contentType: string;
}

const LOGIN_ADDRESS = /[/.](?:log-?in|sign-?in|sso|auth|consent)(?:[/.?]|$)/i;
const PAGE_TYPE = /html|text\/plain/;
/** Many sites send a PDF as a file of no particular type. */
const PDF_TYPE = /pdf|octet-stream/;

function problemOf(response: Response, asked: string, contentType: string): Problem | undefined {
  const { status, type, redirected, url, headers } = response;
  if (type === 'opaqueredirect') return { kind: 'redirected' };
  const sentToLogin = redirected && LOGIN_ADDRESS.test(url) && !LOGIN_ADDRESS.test(asked);
  if (sentToLogin || [401, 402, 403].includes(status)) return { kind: 'login' };
  if (!response.ok) return { kind: 'http-error', status };
  if (!PAGE_TYPE.test(contentType) && !PDF_TYPE.test(contentType)) return { kind: 'not-a-text' };
  return Number(headers.get('content-length')) > MAX_DOWNLOAD_BYTES ? { kind: 'too-large' } : undefined;
}

async function download(url: string, redirect: RequestRedirect): Promise<Outcome<Download>> {
  const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_DOWNLOAD_BYTES) controller.error(new RangeError());
      else controller.enqueue(chunk);
    },
  });
  try {
    // The cache may hold what the site showed the user when logged in, and must not get a stranger's copy.
    const options = { credentials: 'omit', referrerPolicy: 'no-referrer', cache: 'no-store' } as const;
    const response = await fetch(url, { ...options, redirect, signal });
    const contentType = response.headers.get('content-type')?.toLowerCase() ?? 'text/html';
    const problem = problemOf(response, url, contentType);
    if (!problem) return { bytes: await new Response(response.body?.pipeThrough(limit)).bytes(), contentType };
    await response.body?.cancel();
    return { problem };
  } catch {
    return { problem: { kind: size > MAX_DOWNLOAD_BYTES ? 'too-large' : signal.aborted ? 'too-slow' : 'unreachable' } };
  }
}

async function textOfPdf(opening: OpeningPdf): Promise<Outcome<MainText>> {
  const passages: string[] = [];
  try {
    const pdf = await opening.pdf;
    const text = readPdfText(pdf);
    for (let page = 1, length = 0; page <= pdf.numPages; page++) {
      for (const passage of await text.passagesOf(page)) {
        passages.push(passage.text);
        length += passage.text.length;
      }
      if (length > MAX_TEXT_LENGTH) return { problem: { kind: 'too-long' } };
    }
    return { passages, declaredLanguage: undefined };
  } catch (error) {
    return { problem: { kind: (error as Error).name === 'PasswordException' ? 'locked-pdf' : 'damaged-pdf' } };
  } finally {
    opening.close();
  }
}

function textOfPage({ bytes, contentType }: Download): Outcome<MainText> {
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
  const file = await download(url, redirect);
  if ('problem' in file) return file;
  const isPdf = String.fromCharCode(...file.bytes.subarray(0, 5)) === '%PDF-' || file.contentType.includes('pdf');
  if (isPdf) return textOfPdf(await openPdf(file.bytes));
  return PAGE_TYPE.test(file.contentType) ? textOfPage(file) : { problem: { kind: 'not-a-text' } };
}
