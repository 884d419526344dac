import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import type { Settings } from '../../platform/messages/settings';
import { causeOf, send } from '../../platform/send';
import type { GeneralSettings, LanguageSettings } from '../../store/settings';
import { useReply } from '../kit/use-reply';

export interface SettingsForm {
  settings: Settings | undefined;
  error: string | undefined;
  reload(): void;
  setGeneral(changes: Partial<GeneralSettings>): void;
  setLanguage(language: string, changes: Partial<LanguageSettings>): void;
}

/** The settings as they are stored. A change that could not be saved springs back, with the cause. */
export function useSettings(): SettingsForm {
  const { value, error, reload } = useReply(() => send('settings.get', {}), []);
  const [failure, setFailure] = useState<string>();
  const save = (saving: Promise<void>): void =>
    void saving
      .then(
        () => setFailure(undefined),
        (cause) => setFailure(t('common.not-saved', { cause: causeOf(cause) })),
      )
      .then(reload);
  return {
    settings: value,
    error: failure ?? error,
    reload,
    setGeneral: (changes) => save(send('settings.setGeneral', changes)),
    setLanguage: (language, changes) => save(send('settings.setLanguage', { language, changes })),
  };
}
