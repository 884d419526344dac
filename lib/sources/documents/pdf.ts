import { getDocument, PDFWorker, VerbosityLevel } from 'pdfjs-dist';
import { t } from '../../i18n/messages';
import { pdfjsAsset, startPdfWorker } from '../pdf/assets';
import { statedTitleOf } from '../pdf/title';
import { wholeTextOf } from '../pdf/whole-text';
import { type DocumentText, tooLong } from './document';

/** Starting a worker costs as much as reading a paper, so the PDFs of one job hand theirs on. */
const idleWorkers = new WeakMap<AbortSignal, PDFWorker[]>();

function takeWorker(job: AbortSignal): PDFWorker {
  if (!idleWorkers.has(job)) idleWorkers.set(job, []);
  const idle = idleWorkers.get(job)!.pop();
  if (idle) return idle;
  const port = startPdfWorker();
  job.addEventListener('abort', () => port.terminate());
  return PDFWorker.create({ port, verbosity: VerbosityLevel.ERRORS });
}

/** Abort `job` after its last PDF, to stop the workers. A PDF that is being read then never settles. */
export async function readPdf(data: Uint8Array, job: AbortSignal): Promise<DocumentText> {
  job.throwIfAborted();
  const worker = takeWorker(job);
  const task = getDocument({ data, worker, cMapUrl: pdfjsAsset('cmaps/'), disableFontFace: true });
  try {
    const text = await wholeTextOf(task.promise);
    if ('problem' in text)
      throw text.problem.kind === 'too-long' ? tooLong() : new Error(t(`problem.${text.problem.kind}`));
    if (text.passages.length === 0) throw new Error(t('documents.scan'));
    return { ...text, title: await statedTitleOf(await task.promise) };
  } finally {
    await task.destroy();
    idleWorkers.get(job)!.push(worker);
  }
}
