import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MATURE_DAYS, type Sent } from '../../exchange/anki/anki-connect';
import { tableOfCards } from '../../exchange/anki/mature-cards';
import { languageName } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import type { LanguageChoice } from '../../platform/messages/settings';
import { send } from '../../platform/send';
import type { AnkiSettings } from '../../store/device';
import { Select } from '../kit/fields';
import { Pending, TaskStatus } from '../kit/states';
import { TaskButton } from '../kit/task-button';
import { useReply } from '../kit/use-reply';
import { useTask } from '../kit/use-task';
import type { Source } from './import-panel';
import { inBatches } from './in-batches';

interface Props {
  languages: LanguageChoice[];
  version: number;
  onCards(source: Source): void;
}

const NOTES_AT_ONCE = 50;

async function sendLearning(language: string, report: (progress: number) => void): Promise<string> {
  const learning = await send('export.lemmas', { language, statuses: ['learning'] });
  if (learning.length === 0) return t('anki.none-learning');
  const batches = await inBatches(
    learning,
    NOTES_AT_ONCE,
    (lemmas) => send('anki.sendWords', { language, lemmas }),
    report,
  );
  const total = (kind: keyof Sent): number => batches.reduce((sum, sent) => sum + sent[kind], 0);
  return t('anki.sent', { added: total('added'), duplicates: total('duplicates') });
}

/** Nothing here contacts Anki until the user presses a button. */
export function AnkiPanel({ languages, version, onCards }: Props): VNode {
  const reply = useReply(() => send('anki.settings', {}), [version]);
  const { value: settings, reload } = reply;
  const [found, setFound] = useState<string[]>([]);
  const task = useTask();
  const saving = useTask();
  const configure = (changes: Partial<AnkiSettings>): Promise<void> =>
    saving.run(() => send('anki.configure', changes).finally(reload));

  async function connect(): Promise<string> {
    setFound(await send('anki.decks', {}));
    return t('anki.connected');
  }

  function chooseDeck(language: string, deck: string): void {
    const decks = Object.entries({ ...settings!.decks, [language]: deck }).filter(([, name]) => name);
    void configure({ decks: Object.fromEntries(decks) });
  }

  async function readMature(language: string, deck: string): Promise<string | void> {
    const cards = await send('anki.matureCards', { deck });
    if (cards.length === 0) return t('anki.none-mature', { deck, days: MATURE_DAYS });
    onCards({ name: t('anki.mature', { deck }), table: { ...tableOfCards(cards), language } });
  }

  return (
    <section class="panel" aria-label="Anki">
      <h2>Anki</h2>
      <p>{t('anki.intro')}</p>
      <TaskButton task={task} job={connect}>
        {t('anki.connect')}
      </TaskButton>
      {reply.error && <Pending reply={reply} />}
      {languages.map(({ code }) => {
        const deck = settings?.decks[code];
        const decks = [...new Set(deck ? [...found, deck] : found)];
        return (
          decks.length > 0 && (
            <div key={code} class="actions">
              <Select
                label={t('anki.deck', { language: languageName(code) })}
                options={[['', t('anki.no-deck')], ...decks.map((one): [string, string] => [one, one])]}
                value={deck ?? ''}
                onChoose={(chosen) => chooseDeck(code, chosen)}
              />
              <TaskButton task={task} disabled={!deck} job={(report) => sendLearning(code, report)}>
                {t('anki.send-learning')}
              </TaskButton>
              <TaskButton task={task} disabled={!deck} job={() => readMature(code, deck!)}>
                {t('anki.read-mature')}
              </TaskButton>
            </div>
          )
        );
      })}
      <TaskStatus task={saving.error ? saving : task} />
      <details>
        <summary>{t('anki.settings')}</summary>
        <div class="fields">
          <label class="field">
            <span>{t('anki.port')}</span>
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
            <span>{t('anki.key')}</span>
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
