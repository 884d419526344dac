import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Table } from '../../exchange/import/table';
import { languageName, listOf } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import type { LanguageChoice } from '../../platform/messages/settings';
import { send } from '../../platform/send';
import { Check, Select } from '../kit/fields';
import { focusOnArrival } from '../kit/focus-on-arrival';
import { rich } from '../kit/rich';
import { TaskStatus } from '../kit/states';
import { TaskButton } from '../kit/task-button';
import { useTask } from '../kit/use-task';
import { type LemmaCache, type Plan, planImport } from './import-plan';
import { ImportQuestions } from './import-questions';
import { ImportSummary, UnlistedWords } from './import-summary';

interface Props {
  name: string;
  tables: Table[];
  languages: LanguageChoice[];
  onImported(result: { edit: string; count: number }): void;
  onCancel(): void;
}

/** What was understood, the questions that are left, and the button that imports. */
export function ImportPreview({ name, tables, languages, onImported, onCancel }: Props): VNode {
  const [table, setTable] = useState(tables[0]!);
  const [planned, setPlanned] = useState<{ plan: Plan; of: Table }>();
  const [overrule, setOverrule] = useState(false);
  const [startLearning, setStartLearning] = useState(true);
  const cache = useRef<LemmaCache>(new Map()).current;
  const task = useTask();

  useEffect(() => {
    let isCurrent = true;
    void task.run(async (report) => {
      const plan = await planImport(table, languages, cache, report);
      if (isCurrent) setPlanned({ plan, of: table });
    });
    return () => (isCurrent = false);
  }, [table]);

  const plan = planned?.plan;
  const { added = [], changed = [], kept = [] } = plan?.words ?? {};
  const words = added.concat(changed, overrule ? kept : []);
  const unlearned = languages.filter(({ code, learning }) => !learning && words.some((word) => word.language === code));
  const isAnswered =
    planned?.of === table &&
    (plan!.language || !plan!.needsLanguage) &&
    [...plan!.statusValues.keys()].every((value) => table.statuses.has(value));

  async function apply(): Promise<void> {
    const result = await send('import.apply', { words, overrule });
    for (const { code } of startLearning ? unlearned : []) {
      await send('settings.setLanguage', { language: code, changes: { learning: true } });
    }
    onImported(result);
  }

  const source = { name: <b>{name}</b>, count: table.rows.length };
  return (
    <div class="import-preview stack">
      <p tabIndex={-1} ref={focusOnArrival}>
        {table.tool ? rich('import.source-of', { ...source, tool: table.tool }) : rich('import.source', source)}
      </p>
      {tables.length > 1 && (
        <Select
          label={t('import.sheet')}
          options={tables.map(({ sheet }) => [sheet!, sheet!])}
          value={table.sheet}
          onChoose={(chosen) => setTable(tables.find(({ sheet }) => sheet === chosen)!)}
        />
      )}
      <ImportQuestions table={table} plan={plan} languages={languages} onChange={setTable} />
      {plan && <ImportSummary plan={plan} />}
      <UnlistedWords table={table} languages={languages} />
      {kept.length > 0 && (
        <Check label={t('import.overrule', { count: kept.length })} checked={overrule} onCheck={setOverrule} />
      )}
      {unlearned.length > 0 && (
        <Check
          label={t('import.start-marking', { languages: listOf(unlearned.map(({ code }) => languageName(code))) })}
          checked={startLearning}
          onCheck={setStartLearning}
        />
      )}
      <div class="actions">
        <TaskButton class="primary" task={task} job={apply} disabled={!isAnswered || words.length === 0}>
          {isAnswered ? t('import.apply', { count: words.length }) : t('import.name')}
        </TaskButton>
        <button onClick={onCancel}>{t('common.cancel')}</button>
        {planned?.of === table && !isAnswered && <span class="muted">{t('import.unanswered')}</span>}
        <TaskStatus task={task} />
      </div>
    </div>
  );
}
