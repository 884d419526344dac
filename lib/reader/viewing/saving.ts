import { currentBytes } from '../opening/hand-over';
import type { View } from './view';

export async function download({ pdf, downloads, name }: View): Promise<void> {
  downloads.downloadData(await currentBytes(pdf), name, 'application/pdf');
}

/** Asks before the tab leaves a form whose entries have not been downloaded. */
export function guardFormEntries({ pdf, closed }: View): void {
  let unsaved = false;
  Object.assign(pdf.annotationStorage, {
    onSetModified: () => (unsaved = true),
    onResetModified: () => (unsaved = false),
  });
  addEventListener('beforeunload', (event) => unsaved && event.preventDefault(), { signal: closed });
}
