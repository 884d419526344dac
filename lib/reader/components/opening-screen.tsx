import type { VNode } from 'preact';
import { megabytes } from '../opening/bytes';
import { handOver } from '../opening/hand-over';
import type { OpeningState } from '../opening/opening';
import { pickFile } from './pick-file';

interface Props {
  state: Exclude<OpeningState, { step: 'open' }>;
  onFile(file: File): void;
}

function Password({ wrong, tryPassword }: Extract<OpeningState, { step: 'locked' }>): VNode {
  function submit(event: Event): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    tryPassword(String(new FormData(form).get('password')));
    form.reset();
  }
  return (
    <>
      <h1>This PDF is locked</h1>
      <p class={wrong ? 'error' : 'muted'} role="alert">
        {wrong ? 'That password is not right. Try again.' : 'Enter its password to read it.'}
      </p>
      <form class="actions" onSubmit={submit}>
        <input type="password" name="password" aria-label="Password" autocomplete="off" required autofocus />
        <button class="primary">Unlock</button>
      </form>
    </>
  );
}

/** Everything that can stand in the document's place: progress, a password prompt, a failure, or the file picker. */
export function OpeningScreen({ state, onFile }: Props): VNode {
  if (state.step === 'loading') {
    return (
      <main class="opening loading">
        <progress aria-label="Loading the PDF" max={state.size} value={state.size ? state.received : undefined} />
        <p>{state.received > 0 ? `Loading: ${megabytes(state.received)}` : 'Loading'}</p>
      </main>
    );
  }
  const source = state.step === 'empty' ? undefined : state.source;
  const fallback = source?.url && <button onClick={() => handOver(source)}>Open in the browser’s viewer</button>;
  return (
    <main class="opening">
      <section>
        {state.step === 'locked' ? (
          <Password {...state} />
        ) : (
          <>
            <h1>{state.step === 'failed' ? state.failure.heading : 'Read a PDF with Wordlight'}</h1>
            <p class="muted" role="alert">
              {state.step === 'failed' ? state.failure.message : 'The file stays on your computer.'}
            </p>
            <div class="drop-target">
              <button class="primary" onClick={() => pickFile(onFile)}>
                Choose a PDF
              </button>
              <span class="muted">or drop one here</span>
            </div>
          </>
        )}
        {fallback}
      </section>
    </main>
  );
}
