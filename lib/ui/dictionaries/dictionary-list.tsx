import type { VNode } from 'preact';
import { send } from '../../platform/send';
import type { DictionaryRow } from '../../store/dictionaries';
import { counted } from '../wording';

interface Props {
  /** One language's, in the order in which the card shows them. */
  dictionaries: DictionaryRow[];
  onChange(saving: Promise<void>): void;
}

export function DictionaryList({ dictionaries, onChange }: Props): VNode {
  function move(from: number, to: number): void {
    const ids = dictionaries.map(({ id }) => id);
    ids.splice(to, 0, ...ids.splice(from, 1));
    onChange(send('dictionaries.order', { ids }));
  }
  function remove({ id, title }: DictionaryRow): void {
    if (confirm(`Remove “${title}”? You will need its file to import it again.`))
      onChange(send('dictionaries.remove', { id }));
  }
  return (
    <ol class="dictionary-list">
      {dictionaries.map((dictionary, place) => (
        <li key={dictionary.id} class="dictionary-row">
          <span class="title">
            <b>{dictionary.title}</b> <span class="muted">{counted(dictionary.entries, 'word')}</span>
          </span>
          <button
            aria-label={`Move ${dictionary.title} up`}
            disabled={place === 0}
            onClick={() => move(place, place - 1)}
          >
            ↑
          </button>
          <button
            aria-label={`Move ${dictionary.title} down`}
            disabled={place === dictionaries.length - 1}
            onClick={() => move(place, place + 1)}
          >
            ↓
          </button>
          <button aria-label={`Remove ${dictionary.title}`} onClick={() => remove(dictionary)}>
            Remove
          </button>
        </li>
      ))}
    </ol>
  );
}
