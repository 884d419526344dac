import { send } from '../../lib/platform/send';
import { startPdfWorker } from '../../lib/sources/pdf/assets';

// pdf.js's worker, the languages and the download start first, and get ready while the rest of the reader loads.
const worker = startPdfWorker();
// Whatever needs a language reports its failure.
send('reader.wake', {}).catch(() => undefined);
const opening = import('../../lib/reader/opening/opening').then(({ startOpening }) => startOpening(worker));
void import('../../lib/reader/components/reader').then(async ({ showReader }) => showReader(await opening));
