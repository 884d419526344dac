import { listen } from '../../lib/platform/listen';
import { causeOf } from '../../lib/platform/send';
import { articleOf } from '../../lib/sources/article';
import { downloadText, type OpenPdf } from '../../lib/sources/download';
import { pdfjsAsset, startPdfWorker } from '../../lib/sources/pdf/assets';

const openPdf: OpenPdf = async (data) => {
  const { getDocument, PDFWorker } = await import('pdfjs-dist');
  const port = startPdfWorker();
  const task = getDocument({ data, worker: PDFWorker.create({ port }), cMapUrl: pdfjsAsset('cmaps/') });
  return { pdf: task.promise, close: () => port.terminate() };
};

listen('offscreen', {
  'page.extract': ({ source, isPlainText, showsPassword }) => articleOf(source, isPlainText, showsPassword),
  'url.extract': ({ url, redirect }) =>
    downloadText(url, redirect, openPdf).catch((error) => ({
      problem: { kind: 'unreadable' as const, cause: causeOf(error) },
    })),
});
