import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { languageName } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import type { WritingOverview } from '../../platform/messages/writing';
import { Confirmation } from '../kit/confirmation';

/** The user's texts in one language. */
export function OwnTexts({ overview, onRemove }: { overview: WritingOverview; onRemove(ids: string[]): void }): VNode {
  const { documents } = overview;
  const language = languageName(overview.language);
  const [asking, setAsking] = useState(false);
  const removeAll = (): void => onRemove(documents.map(({ id }) => id));
  function remove(id: string, row: Element): void {
    (row.nextElementSibling ?? row.previousElementSibling)?.querySelector('button')!.focus();
    onRemove([id]);
  }
  return (
    <section class="panel">
      <div class="actions apart">
        <h2>{t('writing.texts.title', { count: documents.length, language })}</h2>
        {documents.length > 1 && (
          <button class="quiet" onClick={() => setAsking(true)}>
            {t('writing.texts.remove-all')}
          </button>
        )}
      </div>
      <ul class="rows" aria-label={t('writing.texts.list', { language })}>
        {documents.map(({ id, title, runningWords }) => (
          <li key={id}>
            <span>{title}</span>
            <span class="muted">{t('common.words', { count: runningWords })}</span>
            <button
              class="quiet"
              aria-label={t('writing.texts.remove', { title })}
              // The next row moves under the pointer, and a double click must not remove that too.
              onClick={({ currentTarget, detail }) => detail < 2 && remove(id, currentTarget.parentElement!)}
            >
              {t('common.remove')}
            </button>
          </li>
        ))}
      </ul>
      {asking && (
        <Confirmation
          question={t('writing.texts.question', { language })}
          answers={[{ label: t('writing.texts.remove-all'), class: 'danger', onChoose: removeAll }]}
          onClose={() => setAsking(false)}
        >
          {t('writing.texts.consequence')}
        </Confirmation>
      )}
    </section>
  );
}
