import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { focusOnArrival } from '../../ui/kit/focus-on-arrival';
import { TaskStatus } from '../../ui/kit/states';
import { TaskButton } from '../../ui/kit/task-button';
import { useTask } from '../../ui/kit/use-task';
import { handOver } from '../opening/hand-over';
import type { OpeningState } from '../opening/opening';
import { PdfPicker } from './pdf-picker';

interface Props {
  state: Exclude<OpeningState, { step: 'open' }>;
  onFile(file: File): void;
}

function Password({ source, wrong, tryPassword }: Extract<OpeningState, { step: 'locked' }>): VNode {
  function submit(event: Event): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    tryPassword(String(new FormData(form).get('password')));
    form.reset();
  }
  return (
    <>
      <h1>{t('opening.locked.heading')}</h1>
      <p class={wrong ? 'error' : 'muted'} role="alert">
        {t(wrong ? 'opening.locked.wrong' : 'opening.locked.ask')}
      </p>
      <form class="actions" onSubmit={submit}>
        <input
          type="password"
          name="password"
          aria-label={t('opening.locked.password')}
          autocomplete="off"
          required
          ref={source.stream?.embedded ? undefined : focusOnArrival}
        />
        <button class="primary">{t('opening.locked.unlock')}</button>
      </form>
    </>
  );
}

/** Everything that can stand in the document's place: progress, a password prompt, a failure, or the file picker. */
export function OpeningScreen({ state, onFile }: Props): VNode {
  const handing = useTask();
  useLayoutEffect(() => void (document.title = t('opening.title')), []);
  if (state.step === 'loading') {
    return (
      <main class="opening loading">
        <progress aria-label={t('opening.loading')} max={state.size} value={state.size ? state.received : undefined} />
        <h1>
          {state.received > 0
            ? t('opening.received', { megabytes: (state.received / 1e6).toFixed(1) })
            : t('opening.loading')}
        </h1>
      </main>
    );
  }
  const source = state.step === 'empty' ? undefined : state.source;
  const fallback = source?.url && (
    <TaskButton task={handing} job={() => handOver(source)}>
      {t('reader.toolbar.hand-over')}
    </TaskButton>
  );
  return (
    <main class="opening">
      <section>
        {state.step === 'locked' ? (
          <Password {...state} />
        ) : (
          <>
            <h1>{state.step === 'failed' ? state.failure.heading : t('opening.invitation')}</h1>
            <p class="muted" role={state.step === 'failed' ? 'alert' : undefined}>
              {state.step === 'failed' ? state.failure.message : t('opening.stays')}
            </p>
            <div class="drop-target">
              <PdfPicker class="primary" label={t('opening.choose')} onFile={onFile} />
              <span class="muted">{t('opening.drop')}</span>
            </div>
          </>
        )}
        {fallback}
        {handing.error && <TaskStatus task={handing} />}
      </section>
    </main>
  );
}
