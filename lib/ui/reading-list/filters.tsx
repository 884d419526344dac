import type { VNode } from 'preact';
import { languageName } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import type { LanguageChoice } from '../../platform/messages/settings';
import type { Folder, ListQuery } from '../../platform/messages/texts';
import { BareSelect } from '../kit/fields';

interface Props {
  query: ListQuery;
  folders: Folder[];
  /** Those being learned. */
  languages: LanguageChoice[];
  onChange(changes: ListQuery): void;
}

export function Filters({ query, folders, languages, onChange }: Props): VNode {
  const choose = (
    name: 'folder' | 'language' | 'show',
    label: string,
    options: (readonly [string, string])[],
  ): VNode => (
    <BareSelect
      label={label}
      options={options}
      value={query[name] ?? ''}
      onChoose={(value) => onChange({ [name]: value || undefined })}
    />
  );
  return (
    <div class="list-filters" role="search">
      <input
        type="search"
        placeholder={t('reading-list.filter.search')}
        aria-label={t('reading-list.filter.search-label')}
        maxLength={1000}
        defaultValue={query.search}
        onInput={({ currentTarget }) => onChange({ search: currentTarget.value })}
      />
      {languages.length > 1 &&
        choose('language', t('common.language'), [
          ['', t('reading-list.filter.all-languages')],
          ...languages.map(({ code }) => [code, languageName(code)] as const),
        ])}
      {choose('folder', t('reading-list.filter.folder'), [
        ['', t('reading-list.filter.all-folders')],
        ...folders.map(({ id, title, depth }) => [id, '\u2003'.repeat(depth) + title] as const),
      ])}
      {choose('show', t('reading-list.filter.show'), [
        ['', t('reading-list.filter.unread')],
        ['read', t('reading-list.filter.read')],
        ['all', t('reading-list.filter.all')],
      ])}
    </div>
  );
}
