import * as v from 'valibot';

/** `anyone` includes content scripts, which run inside pages that we cannot trust. */
export type Senders = 'anyone' | 'extension';

export interface Message<Schema extends v.GenericSchema, Reply> {
  senders: Senders;
  schema: Schema;
  /** Carries the type only. */
  reply?: () => Reply;
}

/** `message(senders, schema).replies<Reply>()` declares one row of the table. */
export function message<Schema extends v.GenericSchema>(
  senders: Senders,
  schema: Schema,
): { replies<Reply = void>(): Message<Schema, Reply> } {
  return { replies: () => ({ senders, schema }) };
}

export function text(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength));
}

export function list<Item>(item: v.GenericSchema<Item>, maxLength: number): v.GenericSchema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(maxLength));
}

export const nothing = v.object({});
export const languageCode = text(8);
export const lemma = v.pipe(text(200), v.nonEmpty());
export const offset = v.pipe(v.number(), v.integer(), v.minValue(0));
