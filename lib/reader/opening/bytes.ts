import { OpenFailure } from './failure';

/** The whole file is held in memory, twice while it downloads. */
export const MAX_BYTES = 500_000_000;

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toLocaleString('en', { maximumFractionDigits: 1 })} MB`;
}

function refuseOversized(size: number): void {
  if (size <= MAX_BYTES) return;
  throw new OpenFailure('This file is too large', `Wordlight opens PDFs of up to ${megabytes(MAX_BYTES)}.`);
}

/** Reads a file to its end. `size` is what was announced, or 0. */
export async function readBytes(
  body: ReadableStream<Uint8Array>,
  size: number,
  onProgress: (received: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let received = 0;
  try {
    refuseOversized(size);
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      received += next.value.length;
      refuseOversized(received);
      onProgress(received);
    }
  } catch (error) {
    if (!(error instanceof OpenFailure)) {
      throw new OpenFailure('This file is incomplete', 'The download broke off. Reload the page to try again.');
    }
    await reader.cancel();
    throw error;
  }
  const bytes = new Uint8Array(received);
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

/** Viewers tolerate some junk before the header and after the end marker. */
const MARKER_REACH = 2048;

/** What the file's two ends say about it. */
export function inspect(bytes: Uint8Array): 'whole' | 'truncated' | 'empty' | 'web page' | 'other' {
  if (bytes.length === 0) return 'empty';
  const latin1 = new TextDecoder('latin1');
  const head = latin1.decode(bytes.subarray(0, MARKER_REACH));
  if (!head.includes('%PDF-')) return /<(!doctype|html|head|body)/i.test(head) ? 'web page' : 'other';
  const end = bytes.findLastIndex((byte) => byte > 32) + 1;
  return latin1.decode(bytes.subarray(Math.max(0, end - MARKER_REACH), end)).includes('%%EOF') ? 'whole' : 'truncated';
}

/** Why pdf.js could not open a file that looks like this. */
export function failureOf(condition: ReturnType<typeof inspect>, cause: string): OpenFailure {
  switch (condition) {
    case 'empty':
      return new OpenFailure('This file is empty', 'It holds no data at all.');
    case 'web page':
      return new OpenFailure('This is a web page, not a PDF', 'The site may want you to sign in first.');
    case 'other':
      return new OpenFailure('This is not a PDF', 'The file is in some other format.');
    case 'truncated':
      return new OpenFailure('This file is incomplete', 'Its end is missing. Try downloading it again.');
    case 'whole':
      return new OpenFailure('This PDF is damaged', cause);
  }
}
