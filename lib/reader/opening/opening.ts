import { type ReadonlySignal, signal } from '@preact/signals';
import { t } from '../../i18n/messages';
import { causeOf } from '../../platform/send';
import { failureOf, inspect, readBytes } from './bytes';
import { OpenFailure } from './failure';
import { handOver, isHandedOver } from './hand-over';
import { parse, type Parsed } from './parse';
import { fileSource, initialSource, type Source } from './source';

export interface OpenDocument extends Parsed {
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

async function load(
  source: Source,
  port: Worker,
  show: (state: OpeningState) => void,
  closed: AbortSignal,
): Promise<void> {
  const { name, size, body } = await source.open();
  const data = await readBytes(body, size, (received) => show({ step: 'loading', received, size }));
  const condition = inspect(data);
  const askPassword = (wrong: boolean, tryPassword: (password: string) => void): void =>
    show({ step: 'locked', source, wrong, tryPassword });
  const parsed = await parse({ data, url: source.url, port, closed, askPassword }).catch((error) => {
    throw failureOf(condition, causeOf(error));
  });
  show({ step: 'open', document: { ...parsed, source, name, truncated: condition === 'truncated', closed } });
}

/** Opens the PDF that this page was opened for, and later any that the user picks. */
export function startOpening(port: Worker): Opening {
  const state = signal<OpeningState>({ step: 'loading', received: 0, size: 0 });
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
      else await load(source, port, show, closed);
    } catch (error) {
      const failure = error instanceof OpenFailure ? error : new OpenFailure(t('opening.failed'), causeOf(error));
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
