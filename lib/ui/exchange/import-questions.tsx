import type { VNode } from 'preact';
import { EVERY_COLUMN, type Role, type Table, widthOf } from '../../exchange/import/table';
import type { Status } from '../../learner/status';
import type { LanguageChoice } from '../../platform/messages/settings';
import { counted } from '../wording';
import { Check, Select } from '../kit/fields';
import type { Plan } from './import-plan';

interface Props {
  table: Table;
  plan: Plan | undefined;
  languages: LanguageChoice[];
  onChange(table: Table): void;
}

const ROLE_LABELS: [Role, string][] = [
  ['word', 'Words are in'],
  ['status', 'Status is in'],
  ['meaning', 'Meanings are in'],
  ['sentence', 'Sentences are in'],
];
const MEANINGS: [Status | 'skip', string][] = [
  ['known', 'Known'],
  ['learning', 'Learning'],
  ['ignored', 'Ignored'],
  ['name', 'Names'],
  ['skip', 'Not imported'],
];
const MOST_COLUMNS = 40;
const MOST_STATUS_VALUES = 16;

/** The first row becomes the header, or the header a row. */
function withHeader(table: Table, hasHeader: boolean): Table {
  const { headings, rows } = table;
  if (hasHeader) return { ...table, headings: rows[0]?.cells ?? [], rows: rows.slice(1) };
  return { ...table, headings: [], rows: [{ number: (rows[0]?.number ?? 2) - 1, cells: headings }, ...rows] };
}

/** Each guess is shown as an answer that can be changed. What could not be guessed is left open. */
export function ImportQuestions({ table, plan, languages, onChange }: Props): VNode {
  const { headings, rows, columns, statuses } = table;
  const width = Math.min(widthOf(table), MOST_COLUMNS);
  const columnOptions = Array.from({ length: width }, (_, at): [string, string] => [
    `${at}`,
    (headings[at] || `Column ${at + 1}: ${rows[0]?.cells[at] ?? ''}`).slice(0, 40),
  ]);
  const values = [...(plan?.statusValues ?? [])].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  const statusLabel = (value: string, count: number): string =>
    columns.status === undefined
      ? 'These words are'
      : `Status ${value ? `“${value}”` : 'blank'} (${counted(count, 'row')})`;

  return (
    <>
      <div class="fields">
        {plan?.needsLanguage && (
          <Select
            label="Language"
            options={languages.map(({ code, name }) => [code, name])}
            value={table.language ?? plan.language}
            onChoose={(language) => onChange({ ...table, language })}
          />
        )}
        {width > 1 &&
          ROLE_LABELS.map(([role, label]) => (
            <Select
              key={role}
              label={label}
              options={[role === 'word' ? [`${EVERY_COLUMN}`, 'Every column'] : ['', 'No column'], ...columnOptions]}
              value={`${columns[role] ?? ''}`}
              onChoose={(at) => onChange({ ...table, columns: { ...columns, [role]: at ? Number(at) : undefined } })}
            />
          ))}
        {values.length <= MOST_STATUS_VALUES &&
          values.map(([value, count]) => (
            <Select
              key={`status ${value}`}
              label={statusLabel(value, count)}
              options={MEANINGS}
              value={statuses.get(value)}
              onChoose={(status) => onChange({ ...table, statuses: new Map(statuses).set(value, status as Status) })}
            />
          ))}
      </div>
      {values.length > MOST_STATUS_VALUES && (
        <p class="error">That column has {values.length} different values, too many for a status. Choose another.</p>
      )}
      {!table.tool && (
        <Check
          label="The first row is a header"
          checked={headings.length > 0}
          onCheck={(hasHeader) => onChange(withHeader(table, hasHeader))}
        />
      )}
    </>
  );
}
