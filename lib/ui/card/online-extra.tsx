import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pageOf, type Service, serviceName, titleIn } from '../../explain/wikimedia';
import { t } from '../../i18n/messages';
import type { Entry } from '../../language/contract';
import type { Sighting } from '../../platform/messages/words';
import { send } from '../../platform/send';
import { rich } from '../kit/rich';
import { useReply } from '../kit/use-reply';
import { DefinitionView } from './markup';
import { GLOSS_LANGUAGE } from './sense-view';

/** Drawn on a canvas, because a page's content security policy may forbid every image address. */
function Picture({ base64, title }: { base64: string; title: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const target = canvas.current!;
    createImageBitmap(new Blob([Uint8Array.fromBase64(base64)])).then(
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
  /** The bundled dictionary's. */
  entry: Entry | undefined;
}

function Reply({ service, word: { language, lemma }, entry }: Props): VNode {
  const word = titleIn(service, lemma, entry);
  const { value: found, error, reload } = useReply(() => send('word.lookUpOnline', { service, language, word }), []);
  const name = serviceName(service);
  if (error) {
    return (
      <p class="error">
        {error}{' '}
        <button class="quiet" onClick={reload}>
          {t('common.retry')}
        </button>
      </p>
    );
  }
  if (!found)
    return <p class="muted">{found === null ? t('card.online.no-entry', { service: name }) : t('common.loading')}</p>;
  const page = (
    <a href={pageOf(service, language, found.title)} target="_blank" rel="noreferrer">
      {t('card.online.page', { title: found.title, service: name })}
    </a>
  );
  return (
    <>
      {found.picture && <Picture base64={found.picture} title={found.title} />}
      <div lang={service === 'Wikipedia' ? language : GLOSS_LANGUAGE}>
        {found.definitions.map((definition) => (
          <DefinitionView definition={definition} />
        ))}
      </div>
      <p class="hint">{rich('card.online.credit', { page })}</p>
    </>
  );
}

/** Nothing is sent until it is unfolded. */
export function OnlineExtra({ open, ...props }: Props & { open: boolean }): VNode {
  const [asked, setAsked] = useState(open);
  return (
    <details class="online" open={open} onToggle={() => setAsked(true)}>
      <summary>
        {serviceName(props.service)} <span class="hint">{t('card.online.label')}</span>
      </summary>
      <div aria-live="polite">{asked && <Reply {...props} />}</div>
    </details>
  );
}
