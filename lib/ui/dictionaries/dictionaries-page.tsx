import type { VNode } from 'preact';
import { languageName, listOf } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import { askToSendWords } from '../../platform/data-consent';
import type { LanguageChoice, Settings } from '../../platform/messages/settings';
import { send } from '../../platform/send';
import { Switch } from '../kit/fields';
import { Empty, Pending, TaskStatus } from '../kit/states';
import { TaskButton } from '../kit/task-button';
import { useReply } from '../kit/use-reply';
import { useTask } from '../kit/use-task';
import { NativeLanguage } from '../settings/native-language';
import '../settings/settings.css';
import { useSettings } from '../settings/use-settings';
import { DictionaryList } from './dictionary-list';
import { Importer } from './importer';

function describeTranslations({ general: { nativeLanguage }, languages }: Settings): string {
  const { code, translatedInto: offered = [] } = languages.find(({ translatedInto }) => translatedInto)!;
  return offered.includes(nativeLanguage)
    ? t('dictionaries.translations.offline', { language: languageName(nativeLanguage) })
    : t('dictionaries.translations.others', {
        language: languageName(code),
        others: listOf(offered.map(languageName).sort()),
      });
}

function OwnDictionaries({ languages }: { languages: LanguageChoice[] }): VNode {
  const reply = useReply(() => send('dictionaries.list', {}), []);
  return (
    <section class="panel">
      <h2>{t('dictionaries.own.title')}</h2>
      <p class="muted">{t('dictionaries.own.intro')}</p>
      {!reply.value && <Pending reply={reply} />}
      {reply.value?.length === 0 && (
        <Empty title={t('dictionaries.own.none')}>
          <p>{t('dictionaries.own.built-in')}</p>
        </Empty>
      )}
      {[...Map.groupBy(reply.value ?? [], ({ language }) => language)].map(([code, own]) => (
        <fieldset key={code}>
          <legend class="muted small">{languageName(code)}</legend>
          <DictionaryList dictionaries={own} onChange={reply.reload} />
        </fieldset>
      ))}
      <Importer languages={languages} onImported={reply.reload} />
    </section>
  );
}

function OnlineExtras(): VNode {
  const reply = useReply(() => send('online.isAlways', {}), []);
  const task = useTask();
  // Firefox asks for consent itself, and only straight after a click.
  const choose = (on: boolean): Promise<void> =>
    (on ? askToSendWords() : Promise.resolve(false))
      .then((always) => send('online.setAlways', { always }))
      .then(reply.reload, (error) => task.run(() => Promise.reject(error)));
  const forget = (): Promise<string> => send('online.forget', {}).then(() => t('dictionaries.online.forgotten'));
  return (
    <section class="panel">
      <h2>{t('dictionaries.online.title')}</h2>
      <p class="muted">{t('dictionaries.online.intro')}</p>
      {reply.value === undefined ? (
        <Pending reply={reply} />
      ) : (
        <Switch label={t('dictionaries.online.always')} checked={reply.value} onCheck={choose} />
      )}
      <div class="actions">
        <TaskButton task={task} job={forget}>
          {t('dictionaries.online.forget')}
        </TaskButton>
        <TaskStatus task={task} />
      </div>
    </section>
  );
}

export function DictionariesPage(): VNode {
  const form = useSettings();
  const { settings, error } = form;
  if (!settings) return <Pending reply={form} />;
  return (
    <>
      <section class="panel">
        <h2>{t('dictionaries.translations.title')}</h2>
        <NativeLanguage form={form} />
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
        <p class="muted">{describeTranslations(settings)}</p>
      </section>
      <OwnDictionaries languages={settings.languages} />
      <OnlineExtras />
    </>
  );
}
