/** A client of the AnkiConnect add-on, which serves version 6 of its API on this computer while Anki is open. */
import * as v from 'valibot';
import { t } from '../../i18n/messages';
import { NOTE_TYPE, type NoteContent, noteFields } from './note';

export interface Sent {
  added: number;
  duplicates: number;
}

export interface MatureCard {
  /** HTML, in the note type's order. */
  fields: [name: string, value: string][];
  /** When it was last reviewed or changed. */
  at: number;
}

const VERSION = 6;
/** The interval from which Anki itself calls a card mature. */
export const MATURE_DAYS = 21;
const CARDS_AT_ONCE = 500;
/** The browser stops a worker whose request takes 30 seconds. */
const TIMEOUT_MS = 25_000;

const replySchema = v.object({ result: v.unknown(), error: v.nullable(v.string()) });
const cardSchema = v.object({
  // A card that has just been deleted comes back empty.
  fields: v.optional(v.record(v.string(), v.object({ value: v.string(), order: v.number() }))),
  mod: v.optional(v.number(), 0),
});

function refusal(error: string): Error {
  if (error.includes('api key')) return new Error(t('anki.error.key'));
  if (error.includes('collection is not available')) return new Error(t('anki.error.profile'));
  if (error.includes('deck was not found')) return new Error(t('anki.error.deck-gone'));
  return new Error(t('anki.error.other', { error }));
}

export class AnkiConnect {
  private constructor(private readonly settings: { port: number; key: string }) {}

  static async open(settings: { port: number; key: string }): Promise<AnkiConnect> {
    const anki = new AnkiConnect(settings);
    const reply = await anki.call(
      'requestPermission',
      v.object({ permission: v.string(), requireApikey: v.optional(v.boolean()) }),
    );
    if (reply.permission !== 'granted') throw new Error(t('anki.error.refused'));
    // An add-on that has no key refuses any request that carries one.
    return reply.requireApikey ? anki : new AnkiConnect({ ...settings, key: '' });
  }

  private request(action: string, params: object): object {
    return { action, version: VERSION, params, key: this.settings.key || undefined };
  }

  private async call<Result>(action: string, schema: v.GenericSchema<unknown, Result>, params = {}): Promise<Result> {
    const { port } = this.settings;
    const response = await fetch(`http://127.0.0.1:${port}`, {
      method: 'POST',
      body: JSON.stringify(this.request(action, params)),
      credentials: 'omit',
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((error: Error) => {
      throw new Error(t(error.name === 'TimeoutError' ? 'anki.error.busy' : 'anki.error.closed'));
    });
    const reply = await response.json().catch(() => undefined);
    // Errors arrive with HTTP 200.
    if (v.is(replySchema, reply) && reply.error !== null) throw refusal(reply.error);
    const parsed = v.safeParse(schema, reply?.result);
    if (!parsed.success) throw new Error(t('anki.error.stranger', { port: `${port}` }));
    return parsed.output;
  }

  async decks(): Promise<string[]> {
    return (await this.call('deckNames', v.array(v.string()))).sort();
  }

  /** A word is a duplicate if any note in the deck or its subdecks has it as its first field. */
  async add(deckName: string, words: NoteContent[]): Promise<Sent> {
    const { modelName } = NOTE_TYPE;
    if (!(await this.call('modelNames', v.array(v.string()))).includes(modelName)) {
      await this.call('createModel', v.object({}), NOTE_TYPE);
    }
    const options = { duplicateScope: 'deck', duplicateScopeOptions: { checkChildren: true, checkAllModels: true } };
    // Not `addNotes`, which does not tell a duplicate from a failure.
    const actions = words.map((word) =>
      this.request('addNote', {
        note: { deckName, modelName, fields: noteFields(word), tags: ['wordlight', word.language], options },
      }),
    );
    const errors = (await this.call('multi', v.array(replySchema), { actions })).flatMap(({ error }) => error ?? []);
    const failure = errors.find((error) => !error.includes('duplicate'));
    if (failure) throw refusal(failure);
    return { added: words.length - errors.length, duplicates: errors.length };
  }

  async matureCards(deck: string): Promise<MatureCard[]> {
    const query = `"deck:${deck.replace(/[\\"*_]/g, '\\$&')}" prop:ivl>=${MATURE_DAYS}`;
    const ids = await this.call('findCards', v.array(v.number()), { query });
    const cards: MatureCard[] = [];
    for (let start = 0; start < ids.length; start += CARDS_AT_ONCE) {
      const batch = ids.slice(start, start + CARDS_AT_ONCE);
      for (const { fields, mod } of await this.call('cardsInfo', v.array(cardSchema), { cards: batch })) {
        if (!fields) continue;
        const inOrder = Object.entries(fields).sort(([, a], [, b]) => a.order - b.order);
        cards.push({ fields: inOrder.map(([name, { value }]) => [name, value]), at: mod * 1000 });
      }
    }
    return cards;
  }
}
