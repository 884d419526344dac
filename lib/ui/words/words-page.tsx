import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Status } from '../../learner/status';
import { WORD_FILTERS, type WordQuery } from '../../learner/word-table';
import { PAGE_OF_WORDS } from '../../platform/messages/model';
import { causeOf, send } from '../../platform/send';
import { PerLanguage } from '../settings/per-language';
import { useReply } from '../kit/use-reply';
import { counted } from '../wording';
import { Pager } from './pager';
import { QueryBar } from './query-bar';
import { statusLabel } from './statuses';
import { WordRow } from './word-row';
import './words.css';

const BULK_CHOICES: [Status | null, string][] = [
  ['known', 'Known'],
  ['learning', 'Learning'],
  ['ignored', 'Ignore'],
  [null, 'Let it predict'],
];

function Words({ language }: { language: string }): VNode {
  const linked = WORD_FILTERS.find((filter) => location.hash.endsWith(`/${filter}`));
  const [query, setQuery] = useState<WordQuery>({ search: '', filter: linked ?? 'all', order: 'commonest' });
  const [offset, setOffset] = useState(0);
  const [selection, setSelection] = useState<Set<string> | 'all found'>(new Set());
  const [notice, setNotice] = useState<{ text: string; edit?: string; failed?: boolean }>();
  // The reply names its query, so that "select all" means the words that are on the screen.
  const { value, error, reload } = useReply(
    async () => ({ query, ...(await send('model.words', { language, query, offset })) }),
    [query, offset],
  );
  const { words = [], total = 0 } = value ?? {};
  if (value && offset > 0 && offset >= total) setOffset(0);

  const report = (saving: Promise<typeof notice>): Promise<void> =>
    saving.then(setNotice, (cause) => setNotice({ text: `Not saved. ${causeOf(cause)}`, failed: true })).then(reload);
  async function set(chosen: string[] | WordQuery, status: Status | null): Promise<typeof notice> {
    const { edit, count } = await send('model.setWords', { language, words: chosen, status });
    setSelection(new Set());
    const subject = Array.isArray(chosen) && chosen.length === 1 ? `“${chosen[0]}”` : counted(count, 'word');
    return count === 0
      ? { text: 'Nothing changed.' }
      : { text: `${subject}: ${statusLabel(status).toLowerCase()}.`, edit };
  }
  const undo = (edit: string): Promise<void> =>
    report(send('edit.undo', { edit, traceless: false }).then(() => ({ text: 'Undone.' })));

  const onPage = words.map(({ lemma }) => lemma);
  const isSelected = (lemma: string): boolean => selection === 'all found' || selection.has(lemma);
  const selectedCount = selection === 'all found' ? total : selection.size;
  function select(lemmas: string[], selected: boolean): void {
    const before = selection === 'all found' ? onPage : [...selection];
    setSelection(new Set(selected ? [...before, ...lemmas] : before.filter((lemma) => !lemmas.includes(lemma))));
  }

  return (
    <>
      <QueryBar query={query} onChange={(next) => (setQuery(next), setOffset(0), setSelection(new Set()))} />
      <div class="actions word-tools">
        {selectedCount > 0 ? (
          <>
            <b>{selectedCount.toLocaleString()} selected</b>
            {BULK_CHOICES.map(([status, label]) => (
              <button
                key={label}
                onClick={() => report(set(selection === 'all found' ? value!.query : [...selection], status))}
              >
                {label}
              </button>
            ))}
            {selectedCount < total && (
              <button class="quiet" onClick={() => setSelection('all found')}>
                Select all {total.toLocaleString()}
              </button>
            )}
          </>
        ) : (
          value && <span class="muted">{counted(total, 'word')}</span>
        )}
        <span role="status" class={error || notice?.failed ? 'error' : ''}>
          {error ?? notice?.text}
        </span>
        {notice?.edit && (
          <button class="quiet" onClick={() => undo(notice.edit!)}>
            Undo
          </button>
        )}
      </div>
      {value && total === 0 && <p class="panel muted">No words match. Click a word on any page to mark it.</p>}
      {total > 0 && (
        <table class="word-table">
          <thead>
            <tr>
              <td>
                <input
                  type="checkbox"
                  aria-label="Select this page"
                  checked={onPage.every(isSelected)}
                  onChange={({ currentTarget }) => select(onPage, currentTarget.checked)}
                />
              </td>
              <th>Word</th>
              <th class="rank">Rank</th>
              <th class="chance" title="The chance that you know it">
                Chance
              </th>
              <th class="why">Why</th>
              <th class="status">Status</th>
            </tr>
          </thead>
          <tbody>
            {words.map((word) => (
              <WordRow
                key={word.lemma}
                word={word}
                language={language}
                selected={isSelected(word.lemma)}
                onSelect={(selected) => select([word.lemma], selected)}
                onSet={(status) => report(set([word.lemma], status))}
              />
            ))}
          </tbody>
        </table>
      )}
      <Pager offset={offset} size={PAGE_OF_WORDS} total={total} onMove={(next) => (setOffset(next), scrollTo(0, 0))} />
    </>
  );
}

export function WordsPage(): VNode {
  return <PerLanguage>{({ code }) => <Words language={code} />}</PerLanguage>;
}
