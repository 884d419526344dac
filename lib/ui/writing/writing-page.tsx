import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WritingOverview } from '../../platform/messages/writing';
import { causeOf, send } from '../../platform/send';
import { useReply } from '../kit/use-reply';
import { counted } from '../wording';
import { AddWriting } from './add-writing';
import { progress } from './intake';
import { Portrait } from './portrait';

function Documents({ overview, onRemove }: { overview: WritingOverview; onRemove(ids: string[]): void }): VNode {
  const { documents, name } = overview;
  function removeAll(): void {
    if (confirm(`Remove all your writing in ${name} from the model?`)) onRemove(documents.map(({ id }) => id));
  }
  return (
    <section class="panel">
      <div class="writing-row apart">
        <h2>
          {counted(documents.length, 'text')} in {name}
        </h2>
        {documents.length > 1 && (
          <button class="quiet" onClick={removeAll}>
            Remove all
          </button>
        )}
      </div>
      <ul class="writing-list whole" aria-label={`Your texts in ${name}`}>
        {documents.map(({ id, title, runningWords }) => (
          <li key={id}>
            <span>{title}</span>
            <span class="muted">{counted(runningWords, 'word')}</span>
            <button class="quiet" aria-label={`Remove ${title}`} onClick={() => onRemove([id])}>
              Remove
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function WritingPage(): VNode {
  const ended = progress.value?.state !== 'running' && progress.value;
  const { value: overviews, error, reload } = useReply(() => send('writing.overview', {}), [ended]);
  const [failure, setFailure] = useState<string>();
  function remove(language: string, ids: string[]): void {
    setFailure(undefined);
    send('writing.remove', { documents: ids.map((id) => ({ language, id })) })
      .catch((cause) => setFailure(`Not removed. ${causeOf(cause)}`))
      .then(reload);
  }
  return (
    <>
      <section class="panel">
        <p>
          Add what you have written, and the jargon of your own field is no longer marked, while another field's still
          is. Wordlight keeps each text's title and word counts, never the text. For a page or PDF that is open, choose
          “I wrote this” under the Wordlight button.
        </p>
        <AddWriting />
      </section>
      {(failure ?? error) && <p class="error">{failure ?? error}</p>}
      {overviews?.map((overview) => (
        <>
          <Portrait overview={overview} />
          <Documents overview={overview} onRemove={(ids) => remove(overview.language, ids)} />
        </>
      ))}
    </>
  );
}
