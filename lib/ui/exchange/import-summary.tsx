import type { VNode } from 'preact';
import type { ImportedWord } from '../../exchange/import/plan';
import type { Table } from '../../exchange/import/table';
import { languageName } from '../../i18n/formats';
import { levelName } from '../../i18n/levels';
import { number, t } from '../../i18n/messages';
import { nearestLevel } from '../../learner/vocabulary';
import type { LanguageChoice } from '../../platform/messages/settings';
import { send } from '../../platform/send';
import { TaskStatus } from '../kit/states';
import { useTask } from '../kit/use-task';
import { stateName } from '../words/statuses';
import type { Plan } from './import-plan';

const EXAMPLES = 8;
const MOST_SKIPPED_SHOWN = 50;

function Line({ label, words }: { label: string; words: ImportedWord[] }): VNode | null {
  if (words.length === 0) return null;
  const examples = words.slice(0, EXAMPLES).map(({ lemma }) => lemma);
  return (
    <tr>
      <td class="number">{number(words.length)}</td>
      <th scope="row">{label}</th>
      <td class="muted" lang={words[0]!.language}>
        {examples.join(', ')}
        {words.length > EXAMPLES && ', …'}
      </td>
    </tr>
  );
}

export function ImportSummary({ plan }: { plan: Plan }): VNode {
  const { words, repeats, skipped } = plan;
  const arriving = Map.groupBy(words.added.concat(words.changed), ({ language, status }) => `${language} ${status}`);
  const labelOf = ({ language, status }: ImportedWord): string =>
    t('import.arriving', { language: languageName(language), state: stateName(status) });
  return (
    <>
      <table class="table import-counts">
        <tbody>
          {[...arriving].map(([key, group]) => (
            <Line key={key} label={labelOf(group[0]!)} words={group} />
          ))}
          <Line label={t('import.same')} words={words.same} />
          <Line label={t('import.kept')} words={words.kept} />
        </tbody>
      </table>
      {words.changed.length > 0 && <p>{t('import.changes', { count: words.changed.length })}</p>}
      {repeats > 0 && <p class="muted">{t('import.repeats', { count: repeats })}</p>}
      {[...Map.groupBy(skipped, ({ reason }) => reason)].map(([reason, rows]) => (
        <details key={reason} class="skipped">
          <summary>{t('import.skipped', { count: rows.length, reason: t(`import.reason.${reason}`) })}</summary>
          <ul>
            {rows.slice(0, MOST_SKIPPED_SHOWN).map(({ row, text }, index) => (
              <li key={index}>{t('import.row', { row, text: text.slice(0, 120) })}</li>
            ))}
            {rows.length > MOST_SKIPPED_SHOWN && <li>…</li>}
          </ul>
        </details>
      ))}
    </>
  );
}

/** Some tools list only the words that the user knows beyond a level, which here is a setting of its own. */
export function UnlistedWords({ table, languages }: { table: Table; languages: LanguageChoice[] }): VNode | null {
  const task = useTask();
  const { tool, unlistedKnown } = table;
  const language = languages.find(({ code }) => code === table.language);
  if (unlistedKnown === undefined || !language) return null;

  const level = unlistedKnown === null ? undefined : nearestLevel(language.levels, unlistedKnown);
  async function setLevel(): Promise<string> {
    await send('settings.setLanguage', { language: language!.code, changes: { level: level!.id } });
    return t('import.level-set');
  }
  return (
    <div class="actions">
      <p class="muted">{t('import.unlisted', { tool: tool! })}</p>
      {level && level.id !== language.level && !task.outcome && (
        <button onClick={() => task.run(setLevel)}>{t('import.set-level', { level: levelName(level) })}</button>
      )}
      <TaskStatus task={task} />
    </div>
  );
}
