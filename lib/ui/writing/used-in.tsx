import type { VNode } from 'preact';
import { send } from '../../platform/send';
import { useReply } from '../kit/use-reply';
import { counted } from '../wording';

const LONGEST_TITLE = 60;

/** Where the user has written this word. Nothing, if they have not. */
export function UsedIn({ language, lemma }: { language: string; lemma: string }): VNode | null {
  const { value: use } = useReply(() => send('writing.usedIn', { language, lemma }), [language, lemma]);
  if (!use) return null;
  const title = use.title.length > LONGEST_TITLE ? `${use.title.slice(0, LONGEST_TITLE).trimEnd()}…` : use.title;
  return (
    <p class="used-in muted">
      {use.documents === 1
        ? `You used this in “${title}”.`
        : `You used this in “${title}” and ${counted(use.documents - 1, 'other text')}.`}
    </p>
  );
}
