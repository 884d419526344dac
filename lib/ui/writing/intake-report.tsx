import type { VNode } from 'preact';
import { counted } from '../wording';
import { cancel, progress } from './intake';

const NAMED_OTHERS = 20;

export function IntakeReport(): VNode | null {
  if (!progress.value) return null;
  const { state, total, added, refused, passedOver } = progress.value;
  const done = added + refused.length;
  return (
    <div class="intake-report">
      {state === 'running' ? (
        <div class="writing-row">
          <progress aria-label="Documents read" max={total} value={done} />
          <span>
            {done} of {total}
          </span>
          <button onClick={cancel}>Cancel</button>
        </div>
      ) : (
        <p role="status">
          {state === 'cancelled' && 'Cancelled. '}
          <b>{added === 0 ? 'Nothing was added.' : `Added ${counted(added, 'text')}.`}</b>
        </p>
      )}
      {refused.length > 0 && (
        <ul aria-label="Not added" tabIndex={0}>
          {refused.map(({ name, cause, isRepeat }) => (
            <li>
              {name}: <span class={isRepeat ? 'muted' : 'error'}>{cause}</span>
            </li>
          ))}
        </ul>
      )}
      {passedOver.length > 0 && (
        <details class="muted">
          <summary>Passed over {counted(passedOver.length, 'file')} of other kinds</summary>
          {passedOver.slice(0, NAMED_OTHERS).join(', ')}
          {passedOver.length > NAMED_OTHERS && ', …'}
        </details>
      )}
    </div>
  );
}
