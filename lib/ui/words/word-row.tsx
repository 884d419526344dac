import type { VNode } from 'preact';
import { percent } from '../../i18n/formats';
import { number, t } from '../../i18n/messages';
import { type Status, STATUSES } from '../../learner/status';
import type { WordView } from '../../platform/messages/model';
import { describeReason } from '../reasons';

interface Props {
  word: WordView;
  language: string;
  selected: boolean;
  onSelect(selected: boolean): void;
  onSet(status: Status | null): void;
}

export function WordRow({ word, language, selected, onSelect, onSet }: Props): VNode {
  const { lemma, status, mark, probability, rank, reason, encounter } = word;
  const prediction = t(mark === 'new' ? 'words.filter.predicted-new' : 'words.filter.predicted-known');
  return (
    <tr>
      <td>
        <input
          type="checkbox"
          aria-label={t('words.select', { word: lemma })}
          checked={selected}
          onChange={() => onSelect(!selected)}
        />
      </td>
      <th scope="row" lang={language}>
        <span class={mark}>{lemma}</span>
      </th>
      <td class="rank muted">{rank !== undefined && number(rank)}</td>
      <td class="chance muted">{!status && percent(probability, 0)}</td>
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
          aria-label={t('words.status-of', { word: lemma })}
          class={status ? '' : 'muted'}
          value={status ?? ''}
          onChange={({ currentTarget }) => onSet((currentTarget.value as Status) || null)}
        >
          <option value="">{status ? t('words.predict') : prediction}</option>
          {STATUSES.map((choice) => (
            <option key={choice} value={choice}>
              {t(`common.status.${choice}`)}
            </option>
          ))}
        </select>
      </td>
    </tr>
  );
}
