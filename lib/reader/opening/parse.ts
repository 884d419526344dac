import { getDocument, PasswordResponses, type PDFDocumentProxy, PDFWorker, VerbosityLevel } from 'pdfjs-dist';
import { pdfjsAsset } from '../../sources/pdf/assets';
import { TEXT_CONTENT_OPTIONS } from '../../sources/pdf/contract';
import { shareTextContent } from '../viewing/text-content';

interface Request {
  data: Uint8Array;
  /** With its fragment. */
  url: string;
  port: Worker;
  closed: AbortSignal;
  askPassword(wrong: boolean, tryPassword: (password: string) => void): void;
}

export interface Parsed {
  pdf: PDFDocumentProxy;
  /** Resolves when the text of the page to start at has been extracted, which goes on while the viewer is built. */
  firstText: Promise<unknown>;
}

/** Some fonts draw hundreds of warnings, on which a user cannot act. */
const verbosity = VerbosityLevel.ERRORS;

export async function parse({ data, url, port, closed, askPassword }: Request): Promise<Parsed> {
  closed.throwIfAborted();
  const task = getDocument({
    data,
    worker: PDFWorker.create({ port, verbosity }),
    verbosity,
    docBaseUrl: /^https?:/.test(url) ? url : undefined,
    enableXfa: true,
    // Otherwise the viewer asks for every page at once, ahead of the first page's text. See viewing/page-sizes.ts.
    disableAutoFetch: true,
    useWorkerFetch: true,
    cMapUrl: pdfjsAsset('cmaps/'),
    iccUrl: pdfjsAsset('iccs/'),
    standardFontDataUrl: pdfjsAsset('standard_fonts/'),
    wasmUrl: pdfjsAsset('wasm/'),
  });
  closed.addEventListener('abort', () => void task.destroy());
  task.onPassword = (tryPassword: (password: string) => void, reason: number) =>
    askPassword(reason === PasswordResponses.INCORRECT_PASSWORD, tryPassword);
  const pdf = await task.promise;
  shareTextContent(pdf);
  const start = pdf.getPage(Number(/[#&]page=(\d+)/.exec(url)?.[1] ?? 1));
  // Whoever needs the text reports a failure.
  const firstText = start.then((page) => page.getTextContent(TEXT_CONTENT_OPTIONS)).catch(() => undefined);
  // Without its first page the viewer would stay blank.
  await Promise.all([pdf.getPage(1), start.catch(() => undefined)]);
  return { pdf, firstText };
}
