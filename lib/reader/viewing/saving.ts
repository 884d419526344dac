import { currentBytes } from '../opening/hand-over';
import type { View } from './view';

export async function download({ pdf, downloads, name }: View): Promise<void> {
  downloads.downloadData(await currentBytes(pdf), name, 'application/pdf');
}

const unsaved = new WeakSet<View['pdf']>();

/** Whether a form has entries that have not been downloaded. */
export const hasUnsavedEntries = (pdf: View['pdf']): boolean => unsaved.has(pdf);

/** Keeps track of that, and asks before the tab leaves them. */
export function guardFormEntries({ pdf, closed }: View): void {
  Object.assign(pdf.annotationStorage, {
    onSetModified: () => unsaved.add(pdf),
    onResetModified: () => unsaved.delete(pdf),
  });
  addEventListener('beforeunload', (event) => unsaved.has(pdf) && event.preventDefault(), { signal: closed });
}
