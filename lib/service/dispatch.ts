import * as v from 'valibot';
import { isOwnPage, type Sender } from '../platform/listen';
import { type BodyOf, messages, type MessageType, type ReplyOf } from '../platform/messages/table';
import { causeOf } from '../platform/send';
import { explainIfClosed } from '../store/damage';

/** The handlers for one part of the message table. */
export type Handlers<Part> = {
  [Type in keyof Part & MessageType]: (body: BodyOf<Type>, sender: Sender) => Promise<ReplyOf<Type>>;
};

const envelopeSchema = v.object({ to: v.literal('background'), type: v.string(), body: v.unknown() });

/** Checks who sent a message and what it holds before any handler sees it. Leaves messages for others unanswered. */
export function dispatcher(
  handlers: Handlers<typeof messages>,
): (envelope: unknown, sender: Sender) => Promise<unknown> | undefined {
  async function answer(name: string, body: unknown, sender: Sender): Promise<unknown> {
    if (!Object.hasOwn(messages, name)) throw new Error(`There is no message "${name}".`);
    const type = name as MessageType;
    const { senders, schema } = messages[type];
    if (senders !== 'anyone' && !isOwnPage(sender)) throw new Error(`A web page may not send "${type}".`);
    const parsed = v.safeParse(schema, body, { abortEarly: true });
    if (!parsed.success) {
      const [issue] = parsed.issues;
      throw new Error(`"${type}" has a bad ${v.getDotPath(issue) ?? 'body'}: ${issue.message}`);
    }
    // The browser passes on the message of a true Error only, which Dexie's errors are not.
    return handlers[type](parsed.output as never, sender).catch((error) =>
      Promise.reject(new Error(causeOf(explainIfClosed(error)))),
    );
  }
  return (envelope, sender) =>
    v.is(envelopeSchema, envelope) ? answer(envelope.type, envelope.body, sender) : undefined;
}
