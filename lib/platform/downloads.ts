import { type Browser, browser } from 'wxt/browser';

const POLL_MS = 50;

/** Chrome's worker cannot make a `blob:` address, and Firefox will not download a `data:` one. */
async function addressOf(file: Blob): Promise<string> {
  if (import.meta.env.FIREFOX) return URL.createObjectURL(file);
  return `data:${file.type};base64,${(await file.bytes()).toBase64()}`;
}

/** Writes into the downloads folder from the background. Resolves when the download has ended, well or not. */
export async function downloadFile(
  file: Blob,
  filename: string,
  conflictAction: 'uniquify' | 'overwrite',
): Promise<Browser.downloads.DownloadItem | undefined> {
  const url = await addressOf(file);
  try {
    const id = await browser.downloads.download({ url, filename, conflictAction, saveAs: false });
    let item;
    do {
      await new Promise((resume) => setTimeout(resume, POLL_MS));
      [item] = await browser.downloads.search({ id });
    } while (item?.state === 'in_progress');
    // The list of downloads would keep the address, which may be the whole file.
    await browser.downloads.erase({ id });
    return item;
  } finally {
    if (import.meta.env.FIREFOX) URL.revokeObjectURL(url);
  }
}
