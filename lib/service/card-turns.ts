import { Pace } from '../explain/pace';
import { isOwnPage, type Sender } from '../platform/listen';

const paces = new Map<number, Pace>();

/**
 * Call it before reading or changing what the user wrote about a word. A page that has broken into its own process can
 * send any message that a card can, `frame.userActed` among them, so this limit goes by the clock alone.
 */
export async function takeTurn(
  { language, lemma }: { language: string; lemma: string },
  sender: Sender,
): Promise<boolean> {
  if (isOwnPage(sender)) return true;
  const tabId = sender.tab!.id!;
  if (!paces.has(tabId)) paces.set(tabId, new Pace());
  return paces.get(tabId)!.admit(`${language} ${lemma}`);
}
