import type { VNode } from 'preact';
import type { LanguageChoice } from '../../platform/messages/settings';
import type { Folder, ListQuery } from '../../platform/messages/texts';

interface Props {
  query: ListQuery;
  folders: Folder[];
  /** Those being learned. */
  languages: LanguageChoice[];
  onChange(changes: ListQuery): void;
}

export function Filters({ query, folders, languages, onChange }: Props): VNode {
  const choose = (name: 'folder' | 'language' | 'show', label: string, options: string[][]): VNode => (
    <select
      aria-label={label}
      value={query[name] ?? ''}
      onChange={({ currentTarget }) => onChange({ [name]: currentTarget.value || undefined })}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  return (
    <div class="list-filters" role="search">
      <input
        type="search"
        placeholder="Search"
        aria-label="Search titles and addresses"
        maxLength={1000}
        onInput={({ currentTarget }) => onChange({ search: currentTarget.value })}
      />
      {languages.length > 1 &&
        choose('language', 'Language', [['', 'All languages'], ...languages.map(({ code, name }) => [code, name])])}
      {choose('folder', 'Folder', [
        ['', 'All folders'],
        ...folders.map(({ id, title, depth }) => [id, '\u2003'.repeat(depth) + title]),
      ])}
      {choose('show', 'Show', [
        ['', 'Unread'],
        ['read', 'Read'],
        ['all', 'All'],
      ])}
    </div>
  );
}
