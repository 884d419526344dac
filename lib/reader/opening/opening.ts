import { type ReadonlySignal, signal } from '@preact/signals';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { causeOf } from '../../platform/send';
import { getDocument, PasswordResponses, PDFWorker, VerbosityLevel } from '../pdfjs';
import { pdfjsAsset } from '../../sources/pdf/assets';
import { failureOf, inspect, readBytes } from './bytes';
import { OpenFailure } from './failure';
import { handOver, isHandedOver } from './hand-over';
import { fileSource, initialSource, type Source } from './source';

export interface OpenDocument {
  pdf: PDFDocumentProxy;
  source: Source;
  name: string;
  /** The file's end is missing, and pdf.js shows what it could recover. */
  truncated: boolean;
  /** Aborts when another file takes its place. */
  closed: AbortSignal;
}

export type OpeningState =
  | { step: 'empty' }
  | { step: 'loading'; received: number; size: number }
  | { step: 'locked'; source: Source; wrong: boolean; tryPassword(password: string): void }
  | { step: 'failed'; source: Source | undefined; failure: OpenFailure }
  | { step: 'open'; document: OpenDocument };

export interface Opening {
  state: ReadonlySignal<OpeningState>;
  openFile(file: File): void;
}

/** Some fonts draw hundreds of warnings, on which a user cannot act. */
const verbosity = VerbosityLevel.ERRORS;

async function load(
  source: Source,
  worker: PDFWorker,
  show: (state: OpeningState) => void,
  closed: AbortSignal,
): Promise<void> {
  const { name, size, body } = await source.open();
  const data = await readBytes(body, size, (received) => show({ step: 'loading', received, size }));
  const condition = inspect(data);
  closed.throwIfAborted();
  const task = getDocument({
    data,
    worker,
    verbosity,
    docBaseUrl: /^https?:/.test(source.url) ? source.url : undefined,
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
    show({ step: 'locked', source, wrong: reason === PasswordResponses.INCORRECT_PASSWORD, tryPassword });
  try {
    const pdf = await task.promise;
    // Without its first page the viewer would stay blank.
    await pdf.getPage(1);
    show({ step: 'open', document: { pdf, source, name, truncated: condition === 'truncated', closed } });
  } catch (error) {
    throw failureOf(condition, causeOf(error));
  }
}

/** Opens the PDF that this page was opened for, and later any that the user picks. */
export function startOpening(port: Worker): Opening {
  const state = signal<OpeningState>({ step: 'loading', received: 0, size: 0 });
  const worker = PDFWorker.create({ port, verbosity });
  let current: AbortController | undefined;

  async function open(find: () => Promise<Source | undefined>): Promise<void> {
    current?.abort();
    const { signal: closed } = (current = new AbortController());
    const show = (next: OpeningState): void => void (closed.aborted || (state.value = next));
    let source: Source | undefined;
    try {
      show({ step: 'loading', received: 0, size: 0 });
      source = await find();
      if (!source) show({ step: 'empty' });
      else if (isHandedOver(source)) await handOver(source);
      else await load(source, worker, show, closed);
    } catch (error) {
      const failure =
        error instanceof OpenFailure ? error : new OpenFailure('This file could not be opened', causeOf(error));
      show({ step: 'failed', source, failure });
    }
  }

  void open(initialSource);
  function openFile(file: File): void {
    // The reading list goes by the tab's address, which must no longer name the file before.
    if (window === top) history.replaceState(null, '', location.pathname);
    void open(async () => fileSource(file));
  }
  return { state, openFile };
}
