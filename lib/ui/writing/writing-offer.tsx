import type { VNode } from 'preact';
import { AddWriting } from './add-writing';

/** The welcome page's way in. */
export function WritingOffer(): VNode {
  return (
    <section class="panel">
      <p>
        <b>Do you write for work or research?</b> Add some of it, and your own field's jargon is not marked. Only titles
        and word counts are kept, under <a href="/dashboard.html#writing">Your writing</a>.
      </p>
      <AddWriting />
    </section>
  );
}
