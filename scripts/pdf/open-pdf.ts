/** pdf.js for code that runs in Node, with the character maps and fonts that the reader bundles. */
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { getDocument, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';

const PDFJS_FOLDER = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));

// Even the legacy build counts on these two, which Node 20 lacks.
Promise.withResolvers ??= <Value>() => {
  const resolvers = {} as PromiseWithResolvers<Value>;
  resolvers.promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return resolvers;
};
ArrayBuffer.prototype.transferToFixedLength ??= function (this: ArrayBuffer, length = this.byteLength) {
  return this.slice(0, length);
};

export function openPdf(bytes: Uint8Array): Promise<PDFDocumentProxy> {
  return getDocument({
    data: new Uint8Array(bytes),
    cMapUrl: join(PDFJS_FOLDER, 'cmaps/'),
    standardFontDataUrl: join(PDFJS_FOLDER, 'standard_fonts/'),
    verbosity: VerbosityLevel.ERRORS,
  }).promise;
}
