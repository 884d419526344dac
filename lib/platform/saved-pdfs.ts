/** A picked file has no address, so the reading list keeps a copy and bookmarks the reader's address for that. */
import { readerQuery, readerUrl } from './reader-url';

async function folder(): Promise<FileSystemDirectoryHandle> {
  return (await navigator.storage.getDirectory()).getDirectoryHandle('saved-pdfs', { create: true });
}

/** The copy that an address of the reader names, if it names one. */
export function copyNamedBy(url: string): { id: string; name: string } | undefined {
  const { saved: id, name = '' } = Object.fromEntries(readerQuery(url) ?? []);
  return id ? { id, name } : undefined;
}

/** Resolves to the address that opens it, which is the same for the same file. */
export async function saveCopy(bytes: Uint8Array<ArrayBuffer>, name: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await new Blob([name, bytes]).arrayBuffer());
  const id = new BigUint64Array(digest, 0, 2).join('-');
  const file = await (await folder()).getFileHandle(id, { create: true });
  await new Blob([bytes]).stream().pipeTo(await file.createWritable());
  return readerUrl({ saved: id, name });
}

export async function loadCopy(id: string): Promise<File> {
  return (await (await folder()).getFileHandle(id)).getFile();
}

export async function keepOnlyCopies(urls: Iterable<string>): Promise<void> {
  const wanted = new Set([...urls].map((url) => copyNamedBy(url)?.id));
  const copies = await folder();
  for (const id of await Array.fromAsync(copies.keys())) if (!wanted.has(id)) await copies.removeEntry(id);
}
