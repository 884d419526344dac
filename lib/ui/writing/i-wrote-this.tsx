import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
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

  return (
    <span class="i-wrote-this" aria-live="polite">
      {!state || state === 'busy' ? (
        <button
          class="quiet"
          title="Count this text's words as words that you know"
          disabled={state === 'busy'}
          onClick={() => act(send('writing.addTab', { tabId }))}
        >
          I wrote this
        </button>
      ) : 'added' in state ? (
        <>
          Added to your writing.{' '}
          <button
            class="quiet"
            onClick={() => act(send('writing.remove', { documents: [state.added] }).then(() => undefined))}
          >
            Undo
          </button>
        </>
      ) : (
        <span class={'problem' in state ? 'error' : 'muted'}>{describeRefusal(state)}</span>
      )}
    </span>
  );
}
