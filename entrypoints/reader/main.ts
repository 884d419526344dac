import { send } from '../../lib/platform/send';
import { pdfjsAsset } from '../../lib/reader/pdfjs-asset';

// pdf.js's worker and the languages start first, and get ready while the rest of the reader loads.
const worker = new Worker(pdfjsAsset('build/pdf.worker.min.mjs'), { type: 'module' });
// Whatever needs a language reports its failure.
send('reader.wake', {}).catch(() => undefined);
void import('../../lib/reader/components/reader').then(({ showReader }) => showReader(worker));
