import type { VNode } from 'preact';
import { browser } from 'wxt/browser';
import { t } from '../../i18n/messages';
import { openShortcutSettings } from '../../platform/shortcut-settings';
import { Pending } from '../kit/states';
import { useReply } from '../kit/use-reply';

export function Shortcuts(): VNode {
  const commands = useReply(() => browser.commands.getAll(), []);
  return (
    <section class="panel">
      <h2>{t('settings.shortcuts.title')}</h2>
      {!commands.value && <Pending reply={commands} />}
      <dl class="shortcuts">
        {commands.value
          ?.filter(({ description }) => description)
          .map(({ name, description, shortcut }) => (
            <div key={name}>
              <dt>{description}</dt>
              <dd>{shortcut ? <kbd>{shortcut}</kbd> : <span class="muted">{t('settings.shortcuts.unset')}</span>}</dd>
            </div>
          ))}
      </dl>
      <button onClick={openShortcutSettings}>{t('settings.shortcuts.change')}</button>
    </section>
  );
}
