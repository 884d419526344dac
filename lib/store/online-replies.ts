/** What Wikipedia and Wiktionary said, so that a word is sent once, and whether to ask them for every card. */
import type { OnlineEntry, Service } from '../explain/wikimedia';
import { database } from './database';
import { putEdited } from './edit-time';

export interface Question {
  service: Service;
  language: string;
  word: string;
}

type ReplyRow = Question & { entry: OnlineEntry | null; fetchedAt: number };

const MOST_REPLIES = 1000;

const replies = database.table<ReplyRow, string[]>('onlineReplies');

export function loadReply({ service, language, word }: Question): Promise<ReplyRow | undefined> {
  return replies.get([service, language, word]);
}

export async function saveReply(question: Question, entry: OnlineEntry | null): Promise<void> {
  await replies.put({ ...question, entry, fetchedAt: Date.now() });
  await replies.bulkDelete(await replies.orderBy('fetchedAt').reverse().offset(MOST_REPLIES).primaryKeys());
}

export function forgetReplies(): Promise<void> {
  return replies.clear();
}

export async function loadAlwaysOnline(): Promise<boolean> {
  return (await database.settings.get(['online', 'always']))?.value === true;
}

export async function saveAlwaysOnline(value: boolean): Promise<void> {
  await putEdited(database.settings, [{ scope: 'online', name: 'always', value }]);
}
