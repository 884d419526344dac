import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { locale, t } from '../../i18n/messages';
import { readPlainText } from '../../sources/documents/plain-text';
import { focusOnArrival } from '../kit/focus-on-arrival';
import { bringIn } from './intake';

export function PasteText(): VNode {
  const [text, setText] = useState('');
  const [title, setTitle] = useState('');
  function submit(event: Event): void {
    event.preventDefault();
    // Never the text's first words, since no sentence of it is to be kept.
    const date = new Date().toLocaleDateString(locale(), { dateStyle: 'long' });
    const name = title.trim() || t('writing.paste.untitled', { date });
    bringIn([{ name, read: async () => readPlainText(text) }]);
  }
  return (
    <form class="stack" onSubmit={submit}>
      <textarea
        ref={focusOnArrival}
        aria-label={t('writing.paste.text')}
        placeholder={t('writing.paste.text')}
        rows={6}
        required
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="actions">
        <input
          type="text"
          aria-label={t('writing.paste.title')}
          placeholder={t('writing.paste.title')}
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
        <button class="primary">{t('writing.paste.add')}</button>
      </div>
    </form>
  );
}
