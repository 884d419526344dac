import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MATURE_DAYS, type Sent } from '../../exchange/anki/anki-connect';
import { tableOfCards } from '../../exchange/anki/mature-cards';
import type { LanguageChoice } from '../../platform/messages/settings';
import { send } from '../../platform/send';
import type { AnkiSettings } from '../../store/device';
import { useReply } from '../kit/use-reply';
import { Select } from '../kit/fields';
import { TaskStatus } from '../kit/states';
import type { Source } from './import-panel';
import { inBatches } from './in-batches';
import { useTask } from '../kit/use-task';

interface Props {
  languages: LanguageChoice[];
  version: number;
  onCards(source: Source): void;
}

const NOTES_AT_ONCE = 50;

async function sendLearning(language: string, report: (progress: number) => void): Promise<string> {
  const learning = await send('export.lemmas', { language, statuses: ['learning'] });
  if (learning.length === 0) return 'You are learning no words in this language yet.';
  const batches = await inBatches(
    learning,
    NOTES_AT_ONCE,
    (lemmas) => send('anki.sendWords', { language, lemmas }),
    report,
  );
  const total = (kind: keyof Sent): number => batches.reduce((sum, sent) => sum + sent[kind], 0);
  return `Added to Anki: ${total('added').toLocaleString()}. Already there: ${total('duplicates').toLocaleString()}.`;
}

/** Nothing here contacts Anki until the user presses a button. */
export function AnkiPanel({ languages, version, onCards }: Props): VNode {
  const { value: settings, reload } = useReply(() => send('anki.settings', {}), [version]);
  const [found, setFound] = useState<string[]>([]);
  const task = useTask();
  const saving = useTask();
  const configure = (changes: Partial<AnkiSettings>): Promise<void> =>
    saving.run(() => send('anki.configure', changes).finally(reload));

  async function connect(): Promise<string> {
    setFound(await send('anki.decks', {}));
    return 'Connected. Choose a deck, and each word’s card gets a “Send to Anki” button.';
  }

  function chooseDeck(language: string, deck: string): void {
    const decks = Object.entries({ ...settings!.decks, [language]: deck }).filter(([, name]) => name);
    void configure({ decks: Object.fromEntries(decks) });
  }

  async function readMature(language: string, deck: string): Promise<string | void> {
    const cards = await send('anki.matureCards', { deck });
    if (cards.length === 0) return `No card in “${deck}” has an interval of ${MATURE_DAYS} days or more yet.`;
    onCards({ name: `Mature cards in ${deck}`, table: { ...tableOfCards(cards), language } });
  }

  return (
    <section class="panel" aria-label="Anki">
      <h2>Anki</h2>
      <p>
        With Anki open and its AnkiConnect add-on installed, send the words that you are learning to a deck, and read
        mature cards back as known.
      </p>
      <button disabled={task.busy} onClick={() => task.run(connect)}>
        Connect to Anki
      </button>
      {languages.map(({ code, name }) => {
        const deck = settings?.decks[code];
        const decks = [...new Set(deck ? [...found, deck] : found)];
        return (
          decks.length > 0 && (
            <div key={code} class="actions deck">
              <Select
                label={`Deck for ${name}`}
                options={[['', 'None'], ...decks.map((one): [string, string] => [one, one])]}
                value={deck ?? ''}
                onChoose={(chosen) => chooseDeck(code, chosen)}
              />
              <button disabled={!deck || task.busy} onClick={() => task.run((report) => sendLearning(code, report))}>
                Send words being learned
              </button>
              <button disabled={!deck || task.busy} onClick={() => task.run(() => readMature(code, deck!))}>
                Read mature cards
              </button>
            </div>
          )
        );
      })}
      <TaskStatus task={saving.error ? saving : task} />
      <details>
        <summary>If you changed AnkiConnect's settings</summary>
        <div class="fields">
          <label class="field">
            <span>Port</span>
            <input
              type="number"
              required
              min={1}
              max={65_535}
              defaultValue={settings?.port}
              onChange={({ currentTarget: input }) =>
                input.reportValidity() && configure({ port: input.valueAsNumber })
              }
            />
          </label>
          <label class="field">
            <span>API key</span>
            <input
              type="password"
              defaultValue={settings?.key}
              onChange={({ currentTarget }) => configure({ key: currentTarget.value })}
            />
          </label>
        </div>
      </details>
    </section>
  );
}
