/** What a user can say about a word. Ignored words and names are never marked, and are not claimed as known. */
export const STATUSES = ['known', 'learning', 'ignored', 'name'] as const;
export type Status = (typeof STATUSES)[number];

/** How a word is shown: not at all, as probably unknown, or as one that the user is learning. */
export type Mark = 'none' | 'new' | 'learning';

export function markOfStatus(status: Status): Mark {
  return status === 'learning' ? 'learning' : 'none';
}
