import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import type { LanguageChoice } from '../../platform/messages/settings';
import { causeOf, send } from '../../platform/send';

interface Props {
  language: LanguageChoice;
  label: string;
  onSaved(): void;
}

export function TargetInput({ language, label, onSaved }: Props): VNode {
  async function save(input: HTMLInputElement): Promise<void> {
    input.setCustomValidity('');
    if (!input.reportValidity()) return;
    try {
      await send('settings.setLanguage', { language: language.code, changes: { target: input.valueAsNumber / 100 } });
      onSaved();
    } catch (error) {
      input.setCustomValidity(t('common.not-saved', { cause: causeOf(error) }));
      input.reportValidity();
    }
  }
  return (
    <label class="target" title={t('settings.target.hint')}>
      {label}{' '}
      <input
        type="number"
        min="0"
        max="100"
        step="any"
        required
        defaultValue={String(Number((language.target * 100).toFixed(2)))}
        onChange={({ currentTarget }) => save(currentTarget)}
      />{' '}
      %
    </label>
  );
}
