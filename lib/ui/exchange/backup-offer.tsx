import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { send } from '../../platform/send';
import { Switch } from '../kit/fields';
import { useReply } from '../kit/use-reply';
import { useTask } from '../kit/use-task';
import './backup-offer.css';

/** The switch for automatic backups. It springs back, with the cause, if the first one cannot be written. */
export function BackupOffer({ onChange }: { onChange?(): void }): VNode {
  const { value: state } = useReply(() => send('backup.state', {}), []);
  const [chosen, setChosen] = useState<boolean>();
  const { run, error } = useTask();

  async function choose(on: boolean): Promise<void> {
    setChosen(on);
    await send('backup.setAutomatic', { on }).catch((cause) => {
      setChosen(!on);
      throw cause;
    });
    onChange?.();
  }
  return (
    <div class="backup-offer">
      <Switch
        label={t('backup.automatic')}
        checked={chosen ?? state?.automaticBackups ?? false}
        onCheck={(on) => run(() => choose(on))}
      />
      <p class={`small ${error ? 'error' : 'muted'}`} role="status">
        {error ?? t('backup.automatic-hint')}
      </p>
    </div>
  );
}
