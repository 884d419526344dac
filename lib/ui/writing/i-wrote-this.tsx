import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { t } from '../../i18n/messages';
import type { Addition } from '../../platform/messages/writing';
import { causeOf, send } from '../../platform/send';
import { useReply } from '../kit/use-reply';
import { describeRefusal } from './outcome';

/** Adds the page or PDF in a tab to the user's own writing. A private window has no such control. */
export function IWroteThis({ tabId }: { tabId: number }): VNode | null {
  const { value: tab } = useReply(() => browser.tabs.get(tabId), [tabId]);
  const [state, setState] = useState<Addition | 'busy'>();
  useEffect(() => setState(undefined), [tabId]);
  if (!tab || tab.incognito) return null;

  function act(request: Promise<Addition | undefined>): void {
    setState('busy');
    request.then(setState, (error) => setState({ problem: { kind: 'unreadable', cause: causeOf(error) } }));
  }

  const added = typeof state === 'object' && 'added' in state && state.added;
  function press(): void {
    if (state === 'busy') return;
    act(
      added ? send('writing.remove', { documents: [added] }).then(() => undefined) : send('writing.addTab', { tabId }),
    );
  }

  // One button throughout, so that it keeps the keyboard's focus.
  return (
    <span class="i-wrote-this">
      <span role="status">
        {typeof state === 'object' &&
          ('added' in state ? (
            t('writing.tab.added')
          ) : (
            <span class={'problem' in state ? 'error' : 'muted'}>{describeRefusal(state)}</span>
          ))}
      </span>{' '}
      <button
        class="quiet"
        title={added ? undefined : t('writing.tab.hint')}
        aria-disabled={state === 'busy'}
        onClick={press}
      >
        {t(added ? 'common.undo' : 'writing.tab.claim')}
      </button>
    </span>
  );
}
