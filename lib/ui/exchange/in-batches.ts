/** Asks about a long list a part at a time, so that progress shows and clicks in other tabs get their turn. */
export async function inBatches<Item, Reply>(
  items: Item[],
  size: number,
  ask: (batch: Item[]) => Promise<Reply>,
  report: (progress: number) => void,
): Promise<Reply[]> {
  const replies: Reply[] = [];
  for (let start = 0; start < items.length; start += size) {
    report(start / items.length);
    replies.push(await ask(items.slice(start, start + size)));
  }
  return replies;
}
