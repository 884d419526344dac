import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import { STATUSES } from '../../learner/status';
import { WORD_ORDERS, type WordQuery } from '../../learner/word-table';
import { BareSelect } from '../kit/fields';

const FILTERS = [
  ...(['all', 'stated'] as const).map((filter) => [filter, t(`words.filter.${filter}`)] as const),
  ...STATUSES.map((status) => [status, t(`common.status.${status}`)] as const),
  ...(['predicted-known', 'predicted-new'] as const).map((filter) => [filter, t(`words.filter.${filter}`)] as const),
];
const ORDERS = WORD_ORDERS.map((order) => [order, t(`words.order.${order}`)] as const);

export function QueryBar({ query, onChange }: { query: WordQuery; onChange(query: WordQuery): void }): VNode {
  const choice = (name: 'filter' | 'order', label: string, options: (readonly [string, string])[]): VNode => (
    <BareSelect
      label={label}
      options={options}
      value={query[name]}
      onChoose={(value) => onChange({ ...query, [name]: value })}
    />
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
