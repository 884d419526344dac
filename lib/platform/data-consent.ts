/** Firefox keeps its own record of whether words from pages may leave the browser without a click for each. */
import { firefox } from './firefox';

const PAGE_WORDS = { data_collection: ['websiteContent' as const] };

export async function maySendWords(): Promise<boolean> {
  return !import.meta.env.FIREFOX || firefox.permissions.contains(PAGE_WORDS);
}

/** Call it straight from a click, before any `await`. */
export async function askToSendWords(): Promise<boolean> {
  return !import.meta.env.FIREFOX || firefox.permissions.request(PAGE_WORDS);
}
