import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import { send } from '../../platform/send';
import { useReply } from '../kit/use-reply';

const LONGEST_TITLE = 60;

/** Where the user has written this word. Nothing, if they have not. */
export function UsedIn({ language, lemma }: { language: string; lemma: string }): VNode | null {
  const { value: use } = useReply(() => send('writing.usedIn', { language, lemma }), [language, lemma]);
  if (!use) return null;
  const title = use.title.length > LONGEST_TITLE ? `${use.title.slice(0, LONGEST_TITLE).trimEnd()}…` : use.title;
  return (
    <p class="used-in muted">
      {use.documents === 1
        ? t('writing.used-in', { title })
        : t('writing.used-in-several', { title, count: use.documents - 1 })}
    </p>
  );
}
