import type { VNode } from 'preact';
import { type Status, STATUSES } from '../../learner/status';
import type { WordView } from '../../platform/messages/model';
import { describeReason } from '../reasons';
import { STATUS_LABELS } from './statuses';

interface Props {
  word: WordView;
  language: string;
  selected: boolean;
  onSelect(selected: boolean): void;
  onSet(status: Status | null): void;
}

export function WordRow({ word, language, selected, onSelect, onSet }: Props): VNode {
  const { lemma, status, mark, probability, rank, reason, encounter } = word;
  const prediction = mark === 'new' ? 'Probably new' : 'Probably known';
  return (
    <tr>
      <td>
        <input type="checkbox" aria-label={`Select ${lemma}`} checked={selected} onChange={() => onSelect(!selected)} />
      </td>
      <th scope="row" lang={language}>
        <span class={mark}>{lemma}</span>
      </th>
      <td class="rank muted">{rank?.toLocaleString()}</td>
      <td class="chance muted">{!status && `${Math.round(probability * 100)}%`}</td>
      <td class="why muted">
        {describeReason(reason)}
        {encounter && (
          <p>
            <q lang={language}>{encounter.sentence}</q>{' '}
            {/^https?:/.test(encounter.url) ? (
              <a href={encounter.url} target="_blank" rel="noreferrer">
                {encounter.title || encounter.url}
              </a>
            ) : (
              encounter.title
            )}
          </p>
        )}
      </td>
      <td class="status">
        <select
          aria-label={`Status of ${lemma}`}
          class={status ? '' : 'muted'}
          value={status ?? ''}
          onChange={({ currentTarget }) => onSet((currentTarget.value as Status) || null)}
        >
          <option value="">{status ? 'Let it predict' : prediction}</option>
          {STATUSES.map((choice) => (
            <option key={choice} value={choice}>
              {STATUS_LABELS[choice]}
            </option>
          ))}
        </select>
      </td>
    </tr>
  );
}
