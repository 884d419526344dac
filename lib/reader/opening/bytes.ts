import { t } from '../../i18n/messages';
import { MAX_PDF_BYTES } from '../../platform/pdf-limit';
import { OpenFailure } from './failure';

function refuseOversized(size: number): void {
  if (size <= MAX_PDF_BYTES) return;
  throw new OpenFailure(
    t('opening.too-large.heading'),
    t('opening.too-large.cause', { megabytes: MAX_PDF_BYTES / 1e6 }),
  );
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
      throw new OpenFailure(t('opening.truncated.heading'), t('opening.broke-off'));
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
export function inspect(bytes: Uint8Array): 'whole' | 'truncated' | 'empty' | 'web-page' | 'other' {
  if (bytes.length === 0) return 'empty';
  const latin1 = new TextDecoder('latin1');
  const head = latin1.decode(bytes.subarray(0, MARKER_REACH));
  if (!head.includes('%PDF-')) return /<(!doctype|html|head|body)/i.test(head) ? 'web-page' : 'other';
  const end = bytes.findLastIndex((byte) => byte > 32) + 1;
  return latin1.decode(bytes.subarray(Math.max(0, end - MARKER_REACH), end)).includes('%%EOF') ? 'whole' : 'truncated';
}

/** Why pdf.js could not open a file that looks like this. */
export function failureOf(condition: ReturnType<typeof inspect>, cause: string): OpenFailure {
  return condition === 'whole'
    ? new OpenFailure(t('opening.damaged.heading'), t('opening.damaged.cause', { cause }))
    : new OpenFailure(t(`opening.${condition}.heading`), t(`opening.${condition}.cause`));
}
