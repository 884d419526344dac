/** A stand-in for Anki with AnkiConnect, which follows the add-on's plugin/web.py and plugin/__init__.py. */
import { text } from 'node:stream/consumers';
import { serve } from '../../scripts/browser/serve';

const SEARCH = /^"deck:((?:[^"\\*_]|\\["\\*_])+)" prop:ivl>=(\d+)$/;

/** Each note has one card, with the same id. It listens on a free port of its own. */
export async function startAnki({ decks, apiKey }) {
  const models = { Basic: ['Front', 'Back'] };
  const notes = [];
  const within = (note, deck) => note.deck === deck || note.deck.startsWith(`${deck}::`);
  const fail = (message) => {
    throw new Error(message);
  };

  const actions = {
    requestPermission: () => ({ permission: 'granted', requireApikey: !!apiKey, version: 6 }),
    deckNames: () => decks,
    modelNames: () => Object.keys(models),
    multi: ({ actions: requests }) => requests.map(answer),
    createModel({ modelName, inOrderFields, cardTemplates }) {
      if (modelName in models) fail('Model name already exists');
      if (!cardTemplates[0].Front || !cardTemplates[0].Back) fail("'Front'");
      models[modelName] = inOrderFields;
      return { name: modelName };
    },
    addNote({ note: { deckName, modelName, fields, options = {} } }) {
      const names = models[modelName] ?? fail(`model was not found: ${modelName}`);
      if (!decks.includes(deckName)) fail(`deck was not found: ${deckName}`);
      const first = fields[names[0]] || fail('cannot create note because it is empty');
      const { checkChildren, checkAllModels } = options.duplicateScopeOptions ?? {};
      const isRival = (note) =>
        (checkAllModels || note.modelName === modelName) &&
        (options.duplicateScope !== 'deck' || (checkChildren ? within(note, deckName) : note.deck === deckName));
      if (!options.allowDuplicate && notes.some((note) => isRival(note) && Object.values(note.fields)[0] === first)) {
        fail('cannot create note because it is a duplicate');
      }
      const inOrder = Object.fromEntries(names.map((name) => [name, fields[name] ?? '']));
      return notes.push({
        deck: deckName,
        modelName,
        fields: inOrder,
        interval: 0,
        mod: Math.floor(Date.now() / 1000),
      });
    },
    findCards({ query }) {
      const [, escaped, days] = SEARCH.exec(query) ?? fail(`Invalid search: ${query}`);
      const deck = escaped.replace(/\\(.)/g, '$1');
      return notes.flatMap((note, index) => (within(note, deck) && note.interval >= Number(days) ? index + 1 : []));
    },
    cardsInfo: ({ cards }) =>
      cards.map((cardId) => {
        const { fields, interval, mod, deck } = notes[cardId - 1];
        const described = Object.entries(fields).map(([name, value], order) => [name, { value, order }]);
        return { cardId, fields: Object.fromEntries(described), interval, mod, deckName: deck };
      }),
  };

  function answer({ action, version = 4, params = {}, key }) {
    try {
      if (key !== apiKey && action !== 'requestPermission') fail('valid api key must be provided');
      const result = (actions[action] ?? fail('unsupported action'))(params);
      return version <= 4 ? result : { result, error: null };
    } catch (error) {
      return { result: null, error: error.message };
    }
  }

  const anki = { notes, requests: 0, isOpen: true };
  const server = await serve(async (request, response) => {
    anki.requests++;
    // The port stays ours while "Anki" is closed, so that the extension never reaches another program.
    if (!anki.isOpen) return void request.socket.destroy();
    if (!/^chrome-extension:/.test(request.headers.origin)) return void response.writeHead(403).end();
    response
      .writeHead(200, { 'content-type': 'text/json' })
      .end(JSON.stringify(answer(JSON.parse(await text(request)))));
  });
  return Object.assign(anki, { port: Number(new URL(server.origin).port), close: server.close });
}
