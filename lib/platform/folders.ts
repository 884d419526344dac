/** In a list where each bookmark folder is followed by those inside it: the folder at a place, and all inside it. */
export function withSubfolders<Folder extends { depth: number }>(folders: Folder[], at: number): Folder[] {
  if (at < 0) return [];
  let end = at + 1;
  while (end < folders.length && folders[end]!.depth > folders[at]!.depth) end++;
  return folders.slice(at, end);
}
