/** Turns the files that the user hands over into documents. Each format's reader loads on first use. */
import sniffEncoding from 'html-encoding-sniffer';
import { MAX_TEXT_LENGTH } from '../../analysis/problem';
import { t } from '../../i18n/messages';
import { type DocumentText, MAX_FILE_BYTES, tooLarge, tooLong } from './document';
import { readLatex, withInclusions } from './latex';
import { readPlainText } from './plain-text';

export interface Source {
  /** What the user knows it by. */
  name: string;
  /** Rejects with a sentence that names the cause. */
  read(job: AbortSignal): Promise<DocumentText>;
}

export interface GivenFile {
  /** With its folders, if it came in one. */
  path: string;
  file: Blob;
}

type Reader = (bytes: Uint8Array, job: AbortSignal) => Promise<DocumentText>;

const LATEX = /\.(?:tex|latex|ltx)$/i;
const READERS: [RegExp, Reader][] = [
  [/\.pdf$/i, async (bytes, job) => (await import('./pdf')).readPdf(bytes, job)],
  [/\.(?:docx|odt)$/i, async (bytes) => (await import('./office')).readOffice(bytes)],
  [/\.(?:md|markdown|[qr]md)$/i, async (bytes) => (await import('./markup')).readMarkdown(decode(bytes))],
  [/\.x?html?$/i, async (bytes) => (await import('./markup')).readHtml(decode(bytes))],
  [/\.te?xt$/i, async (bytes) => readPlainText(decode(bytes))],
  [LATEX, async (bytes) => readLatex(decode(bytes))],
];
export const ENDINGS = '.pdf,.docx,.odt,.tex,.latex,.ltx,.md,.markdown,.qmd,.rmd,.html,.htm,.xhtml,.txt,.text';
/** Hidden files and folders, Word's lock files, and what a saved page or a program keeps beside itself. */
const CLUTTER = /(?:^|\/)(?:\.|~\$|__MACOSX\/|node_modules\/)|\/[^/]*_files\//;

function decode(bytes: Uint8Array): string {
  const decoder = new TextDecoder(sniffEncoding(bytes, { defaultEncoding: 'UTF-8' }), { fatal: true });
  let text;
  try {
    text = decoder.decode(bytes);
  } catch (cause) {
    throw new Error(t('documents.not-utf-8'), { cause });
  }
  if (text.length > MAX_TEXT_LENGTH) throw tooLong();
  return text.replace(/\r\n?/g, '\n');
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES) throw tooLarge();
  if (file.size === 0) throw new Error(t('documents.empty'));
  return new Uint8Array(await file.arrayBuffer());
}

/** A paper in several LaTeX files is one document. Gives the whole source of each file that no other includes. */
async function assembleLatex(files: GivenFile[]): Promise<{ wholes: Map<string, string>; parts: Set<string> }> {
  const sources = new Map<string, string>();
  for (const { path, file } of files.filter(({ path }) => LATEX.test(path))) {
    // One that cannot be read reports its cause when its turn comes.
    await bytesOf(file)
      .then((bytes) => sources.set(path, decode(bytes)))
      .catch(() => undefined);
  }
  const [wholes, parts] = [new Map<string, string>(), new Set<string>()];
  // A main file goes first, so that it is never taken for a part of one of its parts.
  const isMain = (path: string): number => Number(sources.get(path)!.includes('\\begin{document}'));
  for (const path of [...sources.keys()].sort((a, b) => isMain(b) - isMain(a))) {
    if (parts.has(path)) continue;
    const seen = new Set([path]);
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const expand = (from: string): string =>
      withInclusions(sources.get(from)!, (name) => {
        const file = name.replace(/^\.\//, '').replace(/(?:\.tex)?$/, '.tex');
        // Files that were picked one by one have lost their folders.
        const part = [folder + file, file.split('/').at(-1)!].find((candidate) => sources.has(candidate));
        if (!part || seen.has(part)) return '';
        seen.add(part);
        parts.add(part);
        return expand(part);
      });
    wholes.set(path, expand(path));
  }
  return { wholes, parts };
}

/** A folder's files of other kinds are passed over. One that was picked by itself is refused with the cause. */
export async function sourcesOf(given: GivenFile[]): Promise<{ sources: Source[]; passedOver: string[] }> {
  const files = given.filter(({ path }) => !path.includes('/') || !CLUTTER.test(path));
  const { wholes, parts } = await assembleLatex(files);
  const [sources, passedOver]: [Source[], string[]] = [[], []];
  for (const { path, file } of files) {
    const reader = READERS.find(([endings]) => endings.test(path))?.[1];
    const read = async (job: AbortSignal): Promise<DocumentText> => {
      if (!reader) throw new Error(t('documents.other-kind'));
      const text = wholes.has(path) ? readLatex(wholes.get(path)!) : await reader(await bytesOf(file), job);
      return { ...text, title: text.title ?? path.split('/').at(-1) };
    };
    if (!reader && path.includes('/')) passedOver.push(path);
    else if (!parts.has(path)) sources.push({ name: path, read });
  }
  return { sources, passedOver };
}
