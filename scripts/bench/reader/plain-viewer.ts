/** The yardstick: an extension that shows a PDF with the same pdf.js, delivered the same way, and does nothing else. */
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { BUILT_EXTENSION } from '../../browser/launch';

/** The container has the size of the reader's, so that both draw the same pixels. */
const PAGE = `<!doctype html>
<div style="position: absolute; inset: 45px 340px 0 0; overflow: auto" class="pages"><div class="pdfViewer"></div></div>
<script type="module">
  import { getDocument, GlobalWorkerOptions } from 'pdfjs-dist';
  import { EventBus, PDFViewer } from 'pdfjs-dist/web/pdf_viewer.mjs';
  import 'pdfjs-dist/web/pdf_viewer.css';
  GlobalWorkerOptions.workerPort = new Worker('/pdfjs/build/pdf.worker.min.mjs', { type: 'module' });
  const eventBus = new EventBus();
  const viewer = new PDFViewer({ container: document.querySelector('.pages'), eventBus });
  eventBus.on('pagerendered', () => reached('drawn'));
  eventBus.on('textlayerrendered', () => reached('text'));
  const { streamUrl, originalUrl } = await chrome.mimeHandler.getStreamInfo();
  eventBus.on('pagesinit', () => {
    viewer.currentScaleValue = 'auto';
    viewer.currentPageNumber = Number(originalUrl.split('#page=')[1]);
  });
  const data = await (await fetch(streamUrl)).arrayBuffer();
  const folders = { cMapUrl: '/pdfjs/cmaps/', standardFontDataUrl: '/pdfjs/standard_fonts/', wasmUrl: '/pdfjs/wasm/' };
  viewer.setDocument(await getDocument({ data, verbosity: 0, ...folders }).promise);
</script>`;

const MANIFEST = {
  manifest_version: 3,
  name: 'Plain pdf.js',
  version: '1',
  background: { service_worker: 'worker.js' },
  content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'" },
  mime_types_handler: { 'application/pdf': { handler_url: 'reader.html' } },
};

/** Returns the unpacked extension's folder. */
export async function buildPlainViewer(scratch: string): Promise<string> {
  const root = join(scratch, 'plain');
  const outDir = join(root, 'built');
  mkdirSync(root);
  symlinkSync(join(import.meta.dirname, '../../../node_modules'), join(root, 'node_modules'), 'junction');
  writeFileSync(join(root, 'reader.html'), PAGE);
  const input = join(root, 'reader.html');
  await build({ root, configFile: false, logLevel: 'error', build: { outDir, rolldownOptions: { input } } });
  cpSync(join(BUILT_EXTENSION, 'pdfjs'), join(outDir, 'pdfjs'), { recursive: true });
  writeFileSync(join(outDir, 'manifest.json'), JSON.stringify(MANIFEST));
  writeFileSync(join(outDir, 'worker.js'), '');
  return outDir;
}
