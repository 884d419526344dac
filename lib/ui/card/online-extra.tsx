import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pageOf, type Service } from '../../explain/wikimedia';
import type { Sighting } from '../../platform/messages/words';
import { send } from '../../platform/send';
import { useReply } from '../kit/use-reply';
import { DefinitionView } from './markup';

/** Drawn on a canvas, because a page's content security policy may forbid every image address. */
function Picture({ base64, title }: { base64: string; title: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const target = canvas.current!;
    createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))])).then(
      (image) => {
        Object.assign(target, { width: image.width, height: image.height, hidden: false });
        target.getContext('2d')!.drawImage(image, 0, 0);
      },
      () => undefined,
    );
  }, [base64]);
  return <canvas ref={canvas} role="img" aria-label={title} hidden />;
}

interface Props {
  service: Service;
  word: Sighting;
}

function Reply({ service, word: { language, lemma } }: Props): VNode {
  const {
    value: entry,
    error,
    reload,
  } = useReply(() => send('word.lookUpOnline', { service, language, word: lemma }), []);
  if (error) {
    return (
      <p class="error">
        {error}{' '}
        <button class="quiet" onClick={reload}>
          Try again
        </button>
      </p>
    );
  }
  if (!entry) return <p class="muted">{entry === null ? `${service} has no entry for this word.` : 'Loading…'}</p>;
  return (
    <>
      {entry.picture && <Picture base64={entry.picture} title={entry.title} />}
      {entry.definitions.map((definition) => (
        <DefinitionView definition={definition} />
      ))}
      <p class="hint">
        From{' '}
        <a href={pageOf(service, language, entry.title)} target="_blank" rel="noreferrer">
          “{entry.title}” on {service}
        </a>
        , CC BY-SA 4.0
      </p>
    </>
  );
}

/** Nothing is sent until it is unfolded. */
export function OnlineExtra({ open, ...props }: Props & { open: boolean }): VNode {
  const [asked, setAsked] = useState(open);
  return (
    <details class="online" open={open} onToggle={() => setAsked(true)}>
      <summary>
        {props.service} <span class="hint">online</span>
      </summary>
      <div aria-live="polite">{asked && <Reply {...props} />}</div>
    </details>
  );
}
