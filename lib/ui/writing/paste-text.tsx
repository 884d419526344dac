import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readPlainText } from '../../sources/documents/plain-text';
import { bringIn } from './intake';

export function PasteText(): VNode {
  const [text, setText] = useState('');
  const [title, setTitle] = useState('');
  function submit(event: Event): void {
    event.preventDefault();
    // Never the text's first words, since no sentence of it is to be kept.
    const name = title.trim() || `Text pasted on ${new Date().toLocaleDateString('en-GB', { dateStyle: 'long' })}`;
    bringIn([{ name, read: async () => readPlainText(text) }]);
  }
  return (
    <form class="writing-form" onSubmit={submit}>
      <textarea
        aria-label="Text that you wrote"
        placeholder="Text that you wrote"
        rows={6}
        required
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="writing-row">
        <input
          type="text"
          aria-label="Title"
          placeholder="Title (optional)"
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
        <button class="primary">Add this text</button>
      </div>
    </form>
  );
}
