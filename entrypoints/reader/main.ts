import { send } from '../../lib/platform/send';
import { startPdfWorker } from '../../lib/sources/pdf/assets';

// pdf.js's worker and the languages start first, and get ready while the rest of the reader loads.
const worker = startPdfWorker();
// Whatever needs a language reports its failure.
send('reader.wake', {}).catch(() => undefined);
void import('../../lib/reader/components/reader').then(({ showReader }) => showReader(worker));
