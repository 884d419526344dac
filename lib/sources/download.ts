/** Fetches a bookmarked address as a stranger would, and finds its main text. */
import sniffEncoding from 'html-encoding-sniffer';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { MainText } from '../analysis/measure';
import { articleOf } from './article';
import { readPdfText } from './pdf/pdf-text';

const MAX_DOWNLOAD_BYTES = 50_000_000;
const DOWNLOAD_TIMEOUT_MS = 20_000;

interface OpeningPdf {
  pdf: Promise<PDFDocumentProxy>;
  close(): void;
}
export type OpenPdf = (bytes: Uint8Array) => Promise<OpeningPdf>;

function readLimited(response: Response): Promise<ArrayBuffer> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_DOWNLOAD_BYTES) controller.error(new RangeError());
      else controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(limit)).arrayBuffer().catch((error: unknown) => {
    throw size > MAX_DOWNLOAD_BYTES ? new Error(`It is larger than ${MAX_DOWNLOAD_BYTES / 1e6} MB.`) : error;
  });
}

async function textOfPdf(opening: OpeningPdf): Promise<MainText> {
  const passages: string[] = [];
  try {
    const pdf = await opening.pdf.catch((error: Error) => {
      throw new Error(error.name === 'PasswordException' ? 'The PDF needs a password.' : 'The PDF is damaged.');
    });
    const text = readPdfText(pdf);
    for (let page = 1; page <= pdf.numPages; page++) {
      for (const passage of await text.passagesOf(page)) passages.push(passage.text);
    }
  } finally {
    opening.close();
  }
  return { passages, declaredLanguage: undefined };
}

/** Rejects with a sentence that names the cause. */
export async function downloadText(url: string, openPdf: OpenPdf): Promise<MainText> {
  const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
  const explain = (error: unknown): never => {
    if (signal.aborted) throw new Error(`The site took more than ${DOWNLOAD_TIMEOUT_MS / 1000} seconds.`);
    throw error instanceof TypeError ? new Error('The site could not be reached.') : error;
  };
  const response = await fetch(url, { credentials: 'omit', referrerPolicy: 'no-referrer', signal }).catch(explain);
  const contentType = response.headers.get('content-type')?.toLowerCase() ?? 'text/html';
  if (!response.ok || !/html|pdf|text\/plain/.test(contentType)) {
    await response.body?.cancel();
    if (response.ok) throw new Error('It is neither a page nor a PDF.');
    const needsLogin = response.status === 401 || response.status === 403;
    throw new Error(needsLogin ? 'The site wants a login.' : `The site answered with error ${response.status}.`);
  }
  const bytes = new Uint8Array(await readLimited(response).catch(explain));
  if (contentType.includes('pdf')) return textOfPdf(await openPdf(bytes));

  const transportLayerEncodingLabel = /charset="?([^\s";]+)/.exec(contentType)?.[1];
  const encoding = sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: 'UTF-8' });
  return articleOf(new TextDecoder(encoding).decode(bytes), contentType.includes('text/plain'));
}
