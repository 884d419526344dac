/** The address of a file or folder that scripts/pdfjs-assets.ts puts in the build. */
export function pdfjsAsset(path: string): string {
  return `${location.origin}/pdfjs/${path}`;
}

/** The thread in which pdf.js parses. */
export function startPdfWorker(): Worker {
  return new Worker(pdfjsAsset('build/pdf.worker.min.mjs'), { type: 'module' });
}
