import { showReader } from '../../lib/reader/components/reader';
import { startOpening } from '../../lib/reader/opening/opening';

showReader(startOpening(pdfWorker));
