import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const PDFJS = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));

/** What to take from each folder. QuickJS and the sandbox are left out, so nothing could run a PDF's scripts. */
const WANTED: Record<string, RegExp> = {
  build: /^pdf\.worker\.min\.mjs$/,
  cmaps: /./,
  iccs: /./,
  standard_fonts: /./,
  wasm: /^(?!.*(quickjs|nowasm))/i,
  'web/images': /^annotation-/,
};

/** The files that pdf.js loads at run time, and where they go in the build. */
export function pdfjsAssets(): { absoluteSrc: string; relativeDest: string }[] {
  return Object.entries(WANTED).flatMap(([folder, wanted]) =>
    readdirSync(join(PDFJS, folder))
      .filter((name) => wanted.test(name))
      .map((name) => ({ absoluteSrc: join(PDFJS, folder, name), relativeDest: `pdfjs/${folder}/${name}` })),
  );
}
