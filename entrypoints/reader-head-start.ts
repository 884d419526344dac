import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import type { Envelope } from '../lib/platform/send';
import { startPdfWorker } from '../lib/sources/pdf/assets';

declare global {
  var pdfWorker: Worker;
}

/** Starts pdf.js's worker and the languages, which get ready while the reader's modules load. So it imports nothing large. */
export default defineUnlistedScript(() => {
  globalThis.pdfWorker = startPdfWorker();
  // Whatever needs a language reports its failure.
  chrome.runtime
    .sendMessage({ to: 'background', type: 'reader.wake', body: {} } satisfies Envelope)
    .catch(() => undefined);
});
