import type { VNode } from 'preact';
import type { WordQuery } from '../../learner/word-table';
import { STATUS_LABELS } from './statuses';

const FILTERS: Record<WordQuery['filter'], string> = {
  all: 'All words',
  stated: 'All that I marked',
  ...STATUS_LABELS,
  'predicted-known': 'Probably known',
  'predicted-new': 'Probably new',
};
const ORDERS: Record<WordQuery['order'], string> = {
  commonest: 'Commonest first',
  rarest: 'Rarest first',
  alphabetical: 'A to Z',
};

export function QueryBar({ query, onChange }: { query: WordQuery; onChange(query: WordQuery): void }): VNode {
  const choice = (name: 'filter' | 'order', label: string, options: Record<string, string>): VNode => (
    <select
      aria-label={label}
      value={query[name]}
      onChange={({ currentTarget }) => onChange({ ...query, [name]: currentTarget.value })}
    >
      {Object.entries(options).map(([value, text]) => (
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
        placeholder="Search words"
        aria-label="Search words"
        maxLength={200}
        value={query.search}
        onInput={({ currentTarget }) => onChange({ ...query, search: currentTarget.value })}
      />
      {choice('filter', 'Show', FILTERS)}
      {choice('order', 'Order', ORDERS)}
    </div>
  );
}
