import type { VNode } from 'preact';
import type { ImportedWord } from '../../exchange/import/plan';
import type { SkipReason, Table } from '../../exchange/import/table';
import { nearestLevel } from '../../learner/vocabulary';
import type { LanguageChoice } from '../../platform/messages/settings';
import { send } from '../../platform/send';
import { counted } from '../wording';
import { TaskStatus } from '../kit/states';
import type { Plan } from './import-plan';
import { useTask } from '../kit/use-task';

const REASONS: Record<SkipReason, string> = {
  title: 'A title above the list',
  'no-word': 'Nothing in the column of words',
  'not-a-word': 'Not a word or a short phrase',
  'extra-cells': 'More cells than the header has',
  'no-status': 'A status that is not imported',
  language: 'In a language that Wordlight does not read',
  script: 'Not in the script of the chosen language',
};
const EXAMPLES = 8;
const MOST_SKIPPED_SHOWN = 50;

function Line({ label, words }: { label: string; words: ImportedWord[] }): VNode | null {
  if (words.length === 0) return null;
  const examples = words.slice(0, EXAMPLES).map(({ lemma }) => lemma);
  return (
    <tr>
      <td>{words.length.toLocaleString()}</td>
      <th scope="row">{label}</th>
      <td class="muted" lang={words[0]!.language}>
        {examples.join(', ')}
        {words.length > EXAMPLES && ', …'}
      </td>
    </tr>
  );
}

export function ImportSummary({ plan, languages }: { plan: Plan; languages: LanguageChoice[] }): VNode {
  const { words, repeats, skipped } = plan;
  const names = new Map(languages.map(({ code, name }) => [code, name]));
  const arriving = Map.groupBy(
    words.added.concat(words.changed),
    (word) => `${names.get(word.language)}, ${word.status}`,
  );
  return (
    <>
      <table class="import-counts">
        <tbody>
          {[...arriving].map(([label, group]) => (
            <Line key={label} label={label} words={group} />
          ))}
          <Line label="Already as the list says" words={words.same} />
          <Line label="Left as you set them" words={words.kept} />
        </tbody>
      </table>
      {words.changed.length > 0 && <p>This changes the older status of {counted(words.changed.length, 'word')}.</p>}
      {repeats > 0 && <p class="muted">{counted(repeats, 'row')} repeated a word or gave another form of it.</p>}
      {[...Map.groupBy(skipped, ({ reason }) => reason)].map(([reason, rows]) => (
        <details key={reason} class="skipped">
          <summary>
            {counted(rows.length, 'row')} skipped: {REASONS[reason]}
          </summary>
          <ul>
            {rows.slice(0, MOST_SKIPPED_SHOWN).map(({ row, text }, index) => (
              <li key={index}>
                Row {row}: {text.slice(0, 120)}
              </li>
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
    return 'Your level is set.';
  }
  return (
    <div class="actions">
      <p class="muted">
        {tool} took common words as known without listing them. Your level here goes on covering those.
      </p>
      {level && level.id !== language.level && !task.outcome && (
        <button onClick={() => task.run(setLevel)}>Set my level to {level.label}, the nearest to that</button>
      )}
      <TaskStatus task={task} />
    </div>
  );
}
