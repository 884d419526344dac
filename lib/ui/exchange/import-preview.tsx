import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Table } from '../../exchange/import/table';
import type { LanguageChoice } from '../../platform/messages/settings';
import { send } from '../../platform/send';
import { counted } from '../wording';
import { Check, Select } from '../kit/fields';
import { TaskStatus } from '../kit/states';
import { type LemmaCache, type Plan, planImport } from './import-plan';
import { ImportQuestions } from './import-questions';
import { ImportSummary, UnlistedWords } from './import-summary';
import { useTask } from '../kit/use-task';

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

  return (
    <div class="import-preview">
      <p>
        <b>{name}</b>: {counted(table.rows.length, 'row')}
        {table.tool && ` from ${table.tool}`}
      </p>
      {tables.length > 1 && (
        <Select
          label="Sheet"
          options={tables.map(({ sheet }) => [sheet!, sheet!])}
          value={table.sheet}
          onChoose={(chosen) => setTable(tables.find(({ sheet }) => sheet === chosen)!)}
        />
      )}
      <ImportQuestions table={table} plan={plan} languages={languages} onChange={setTable} />
      {plan && <ImportSummary plan={plan} languages={languages} />}
      <UnlistedWords table={table} languages={languages} />
      {kept.length > 0 && (
        <Check
          label={`Replace my own choice for ${counted(kept.length, 'word')} too`}
          checked={overrule}
          onCheck={setOverrule}
        />
      )}
      {unlearned.length > 0 && (
        <Check
          label={`Start marking words in ${unlearned.map((language) => language.name).join(' and ')}`}
          checked={startLearning}
          onCheck={setStartLearning}
        />
      )}
      <div class="actions">
        <button
          class="primary"
          disabled={!isAnswered || task.busy || words.length === 0}
          onClick={() => task.run(apply)}
        >
          {isAnswered ? `Import ${counted(words.length, 'word')}` : 'Import'}
        </button>
        <button onClick={onCancel}>Cancel</button>
        <TaskStatus task={task} />
      </div>
    </div>
  );
}
