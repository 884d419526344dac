/** Where the user stopped reading each PDF. A file is known by pdf.js's fingerprint, so it can move or be renamed. */
import * as v from 'valibot';
import { database } from './database';

const finite = v.pipe(v.number(), v.finite());

export const positionSchema = v.object({
  pageNumber: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** The view's top left corner, in the page's own units. */
  left: finite,
  top: finite,
  /** A factor, or the name of a rule such as "page-width". */
  zoom: v.pipe(v.string(), v.maxLength(32)),
  rotation: v.picklist([0, 90, 180, 270]),
});
export type Position = v.InferOutput<typeof positionSchema>;

const MAX_POSITIONS = 1000;

const positions = database.table<{ fingerprint: string; position: Position; editedAt: number }, string>('positions');

export async function loadPosition(fingerprint: string): Promise<Position | undefined> {
  return (await positions.get(fingerprint))?.position;
}

export async function savePosition(fingerprint: string, position: Position): Promise<void> {
  await positions.put({ fingerprint, position, editedAt: Date.now() });
  if ((await positions.count()) <= MAX_POSITIONS) return;
  const oldestFirst = await positions.toCollection().sortBy('editedAt');
  await positions.bulkDelete(oldestFirst.slice(0, -MAX_POSITIONS).map((row) => row.fingerprint));
}
