import { getDocument, PDFWorker, VerbosityLevel } from 'pdfjs-dist';
import { MAX_TEXT_LENGTH } from '../../analysis/problem';
import { readPdfText } from '../pdf/pdf-text';
import { type DocumentText, TOO_LONG } from './document';

const ASSETS = `${location.origin}/pdfjs`;
/** What programs write in place of a title. */
const NO_TITLE = /^\S*$|^(?:untitled|microsoft word|proceedings of)|\.\w{3,4}$/i;

/** Starting a worker costs as much as reading a paper, so the PDFs of one job hand theirs on. */
const idleWorkers = new WeakMap<AbortSignal, PDFWorker[]>();

function takeWorker(job: AbortSignal): PDFWorker {
  if (!idleWorkers.has(job)) idleWorkers.set(job, []);
  const idle = idleWorkers.get(job)!.pop();
  if (idle) return idle;
  const port = new Worker(`${ASSETS}/build/pdf.worker.min.mjs`, { type: 'module' });
  job.addEventListener('abort', () => port.terminate());
  return PDFWorker.create({ port, verbosity: VerbosityLevel.ERRORS });
}

/** Abort `job` after its last PDF, to stop the workers. A PDF that is being read then never settles. */
export async function readPdf(data: Uint8Array, job: AbortSignal): Promise<DocumentText> {
  job.throwIfAborted();
  const worker = takeWorker(job);
  const task = getDocument({ data, worker, cMapUrl: `${ASSETS}/cmaps/`, disableFontFace: true });
  try {
    const pdf = await task.promise.catch((cause: Error) => {
      throw new Error(cause.name === 'PasswordException' ? 'The PDF needs a password.' : 'The PDF is damaged.');
    });
    const text = readPdfText(pdf);
    const passages: string[] = [];
    for (let page = 1, length = 0; page <= pdf.numPages; page++) {
      for (const passage of await text.passagesOf(page)) {
        passages.push(passage.text);
        if ((length += passage.text.length) > MAX_TEXT_LENGTH) throw new Error(TOO_LONG);
      }
    }
    if (passages.length === 0) throw new Error('The PDF has no text to read. It may be a scan.');
    const { Title = '' } = (await pdf.getMetadata()).info as { Title?: string };
    return { passages, declaredLanguage: undefined, title: NO_TITLE.test(Title) ? undefined : Title };
  } finally {
    await task.destroy();
    idleWorkers.get(job)!.push(worker);
  }
}
