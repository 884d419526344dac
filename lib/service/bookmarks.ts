/** The browser's bookmarks as a pool of texts. */
import { type Browser, browser } from 'wxt/browser';
import type { Folder, Link } from '../platform/messages/texts';
import { isTextUrl, textUrl } from './reading-list/text-url';

export interface Bookmark extends Link {
  /** One text may be bookmarked in several. */
  folders: string[];
}

export interface Shelf {
  /** By `textUrl`. */
  bookmarks: Map<string, Bookmark>;
  /** Those with a text somewhere inside. */
  folders: Omit<Folder, 'unmeasured'>[];
}

let shelf: Promise<Shelf> | undefined;

function shelfOf(tree: Browser.bookmarks.BookmarkTreeNode[]): Shelf {
  const { bookmarks, folders }: Shelf = { bookmarks: new Map(), folders: [] };
  /** Returns whether the node is or holds a text. */
  function visit({ id, url, title, parentId, children = [] }: (typeof tree)[number], depth: number): boolean {
    if (url) {
      if (!isTextUrl(url)) return false;
      const key = textUrl(url);
      if (!bookmarks.get(key)?.folders.push(parentId!)) bookmarks.set(key, { url, title, folders: [parentId!] });
      return true;
    }
    folders.push({ id, title, depth });
    const holdsText = children.filter((child) => visit(child, depth + 1)).length > 0;
    if (!holdsText) folders.pop();
    return holdsText;
  }
  for (const top of tree[0]!.children!) visit(top, 0);
  return { bookmarks, folders };
}

export function loadShelf(): Promise<Shelf> {
  return (shelf ??= browser.bookmarks.getTree().then(shelfOf));
}

export function forgetShelf(): void {
  shelf = undefined;
}
