import type { ComponentChildren, VNode } from 'preact';
import type { LanguageChoice } from '../../platform/messages/settings';
import { SiteAccess } from '../kit/site-access';
import { Pending } from '../kit/states';
import { LanguagePicker } from './language-picker';
import { NativeLanguage } from './native-language';
import type { SettingsForm } from './use-settings';

interface Props {
  form: SettingsForm;
  /** What follows the level of each language being learned. */
  children(language: LanguageChoice): ComponentChildren;
}

/** What the welcome page and the settings both begin with. */
export function StudySettings({ form, children }: Props): VNode {
  if (!form.settings) return <Pending reply={form} />;
  return (
    <>
      <SiteAccess />
      {form.error && (
        <p class="error" role="alert">
          {form.error}
        </p>
      )}
      <NativeLanguage form={form} />
      <LanguagePicker form={form}>{children}</LanguagePicker>
    </>
  );
}
