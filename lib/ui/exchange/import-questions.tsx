import type { VNode } from 'preact';
import { EVERY_COLUMN, type Table, widthOf } from '../../exchange/import/table';
import { languageName } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import { type Status, STATUSES } from '../../learner/status';
import type { LanguageChoice } from '../../platform/messages/settings';
import { Check, Select } from '../kit/fields';
import type { Plan } from './import-plan';

interface Props {
  table: Table;
  plan: Plan | undefined;
  languages: LanguageChoice[];
  onChange(table: Table): void;
}

const ASKED_ROLES = ['word', 'status', 'meaning', 'sentence'] as const;
const MEANINGS: [Status | 'skip', string][] = [
  ...STATUSES.map((status): [Status, string] => [status, t(`common.status.${status}`)]),
  ['skip', t('import.skip')],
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
    (headings[at] || t('import.column', { place: at + 1, sample: rows[0]?.cells[at] ?? '' })).slice(0, 40),
  ]);
  const values = [...(plan?.statusValues ?? [])].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  const statusLabel = (value: string, count: number): string =>
    columns.status === undefined
      ? t('import.all-are')
      : value
        ? t('import.value', { value, count })
        : t('import.blank', { count });

  return (
    <>
      <div class="fields">
        {plan?.needsLanguage && (
          <Select
            label={t('common.language')}
            options={languages.map(({ code }) => [code, languageName(code)])}
            value={table.language ?? plan.language}
            onChoose={(language) => onChange({ ...table, language })}
          />
        )}
        {width > 1 &&
          ASKED_ROLES.map((role) => (
            <Select
              key={role}
              label={t(`import.role.${role}`)}
              options={[
                role === 'word' ? [`${EVERY_COLUMN}`, t('import.every-column')] : ['', t('import.no-column')],
                ...columnOptions,
              ]}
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
      {values.length > MOST_STATUS_VALUES && <p class="error">{t('import.many-values', { count: values.length })}</p>}
      {!table.tool && (
        <Check
          label={t('import.has-header')}
          checked={headings.length > 0}
          onCheck={(hasHeader) => onChange(withHeader(table, hasHeader))}
        />
      )}
    </>
  );
}
