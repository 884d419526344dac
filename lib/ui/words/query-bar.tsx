import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import { STATUSES } from '../../learner/status';
import { WORD_ORDERS, type WordQuery } from '../../learner/word-table';

const FILTERS = [
  ...(['all', 'stated'] as const).map((filter) => [filter, t(`words.filter.${filter}`)]),
  ...STATUSES.map((status) => [status, t(`common.status.${status}`)]),
  ...(['predicted-known', 'predicted-new'] as const).map((filter) => [filter, t(`words.filter.${filter}`)]),
];
const ORDERS = WORD_ORDERS.map((order) => [order, t(`words.order.${order}`)]);

export function QueryBar({ query, onChange }: { query: WordQuery; onChange(query: WordQuery): void }): VNode {
  const choice = (name: 'filter' | 'order', label: string, options: string[][]): VNode => (
    <select
      aria-label={label}
      value={query[name]}
      onChange={({ currentTarget }) => onChange({ ...query, [name]: currentTarget.value })}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  return (
    <div class="actions word-query" role="search">
      <input
        type="search"
        placeholder={t('words.search')}
        aria-label={t('words.search')}
        maxLength={200}
        value={query.search}
        onInput={({ currentTarget }) => onChange({ ...query, search: currentTarget.value })}
      />
      {choice('filter', t('words.show'), FILTERS)}
      {choice('order', t('words.sort'), ORDERS)}
    </div>
  );
}
