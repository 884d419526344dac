import { database } from './database';
import { putEdited } from './edit-time';

export interface ReadMarkRow {
  url: string;
  /** A number, because IndexedDB cannot index a boolean. A text marked unread again keeps its row. */
  read: 0 | 1;
  editedAt: number;
}

const readMarks = database.table<ReadMarkRow, string>('readMarks');

export async function loadReadUrls(): Promise<Set<string>> {
  return new Set(await readMarks.where({ read: 1 }).primaryKeys());
}

export async function isRead(url: string): Promise<boolean> {
  return (await readMarks.get(url))?.read === 1;
}

export async function saveReadMark(url: string, read: boolean): Promise<void> {
  await putEdited(readMarks, [{ url, read: read ? 1 : 0 }]);
}
