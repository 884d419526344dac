import { expect, test } from 'vitest';
import { MAX_PDF_BYTES } from '../../platform/pdf-limit';
import { inspect, readBytes } from './bytes';

test.each([
  ['%PDF-1.4 body %%EOF\n', 'whole'],
  [`junk %PDF-1.4 body %%EOF${'\0'.repeat(9000)}`, 'whole'],
  [`%PDF-1.4 linearized %%EOF ${'body '.repeat(900)}`, 'truncated'],
  ['<!DOCTYPE html><title>Sign in</title>', 'web-page'],
  ['PK\u0003\u0004', 'other'],
  ['', 'empty'],
])('file %# is told by its ends', (text, condition) => {
  expect(inspect(new TextEncoder().encode(text))).toBe(condition);
});

test('stops an endless body that announced no size', async () => {
  const chunk = new Uint8Array(1e7);
  let received = 0;
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(chunk) });
  await expect(readBytes(endless, 0, (bytes) => (received = bytes))).rejects.toThrow('up to 500 MB');
  expect(received).toBe(MAX_PDF_BYTES);
});
