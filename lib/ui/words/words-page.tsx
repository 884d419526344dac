import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import type { Status } from '../../learner/status';
import { WORD_FILTERS, type WordQuery } from '../../learner/word-table';
import { PAGE_OF_WORDS } from '../../platform/messages/model';
import { causeOf, send } from '../../platform/send';
import { Pager } from '../dashboard/pager';
import { Empty, Pending } from '../kit/states';
import { useReply } from '../kit/use-reply';
import { PerLanguage } from '../settings/per-language';
import { QueryBar } from './query-bar';
import { stateName } from './statuses';
import { WordTable } from './word-table';
import './words.css';

const BULK_CHOICES: [Status | null, string][] = [
  ['known', t('common.status.known')],
  ['learning', t('common.status.learning')],
  ['ignored', t('words.ignore')],
  [null, t('words.predict')],
];

interface Notice {
  text: string;
  edit?: string;
  failed?: boolean;
}

function Words({ language }: { language: string }): VNode {
  const linked = WORD_FILTERS.find((filter) => location.hash.endsWith(`/${filter}`));
  const [query, setQuery] = useState<WordQuery>({ search: '', filter: linked ?? 'all', order: 'commonest' });
  const [offset, setOffset] = useState(0);
  const [selection, setSelection] = useState<Set<string> | 'all found'>(new Set());
  const [notice, setNotice] = useState<Notice>();
  // The reply names its query, so that "select all" means the words that are on the screen.
  const reply = useReply(
    async () => ({ query, ...(await send('model.words', { language, query, offset })) }),
    [query, offset],
  );
  const { value, reload } = reply;
  const { words = [], total = 0 } = value ?? {};
  if (value && offset > 0 && offset >= total) setOffset(0);

  const failure = (cause: unknown): Notice => ({
    text: t('common.not-saved', { cause: causeOf(cause) }),
    failed: true,
  });
  const report = (saving: Promise<Notice>): Promise<void> => saving.catch(failure).then(setNotice).then(reload);
  async function set(chosen: string[] | WordQuery, status: Status | null): Promise<Notice> {
    const { edit, count } = await send('model.setWords', { language, words: chosen, status });
    setSelection(new Set());
    if (count === 0) return { text: t('words.unchanged') };
    const [state, word] = [stateName(status), Array.isArray(chosen) && chosen.length === 1 && chosen[0]];
    return { text: word ? t('words.set-one', { word, state }) : t('words.set-many', { count, state }), edit };
  }
  const undo = (edit: string): Promise<void> =>
    report(
      send('edit.undo', { edit, traceless: false }).then(({ restored }) => ({
        text: t(restored > 0 ? 'words.undone' : 'card.notice.changed-since'),
      })),
    );

  const selectedCount = selection === 'all found' ? total : selection.size;
  function select(lemmas: string[], selected: boolean): void {
    const before = selection === 'all found' ? words.map(({ lemma }) => lemma) : [...selection];
    setSelection(new Set(selected ? [...before, ...lemmas] : before.filter((lemma) => !lemmas.includes(lemma))));
  }

  return (
    <>
      <QueryBar query={query} onChange={(next) => (setQuery(next), setOffset(0), setSelection(new Set()))} />
      <div class="actions word-tools">
        {selectedCount > 0 && value ? (
          <>
            <b>{t('words.selected', { total: selectedCount })}</b>
            {BULK_CHOICES.map(([status, label]) => (
              <button
                key={label}
                onClick={() => report(set(selection === 'all found' ? value.query : [...selection], status))}
              >
                {label}
              </button>
            ))}
            {selectedCount < total && (
              <button class="quiet" onClick={() => setSelection('all found')}>
                {t('words.select-all', { total })}
              </button>
            )}
          </>
        ) : (
          value && <span class="muted">{t('common.words', { count: total })}</span>
        )}
        <span role="status" class={notice?.failed ? 'error' : ''}>
          {notice?.text}
        </span>
        {notice?.edit && (
          <button class="quiet" onClick={() => undo(notice.edit!)}>
            {t('common.undo')}
          </button>
        )}
      </div>
      {!value ? (
        <Pending reply={reply} />
      ) : total === 0 ? (
        <div class="panel">
          <Empty title={t('words.none.title')}>
            <p>{t(value.query.search ? 'words.none.search' : 'words.none.marked')}</p>
          </Empty>
        </div>
      ) : (
        <WordTable
          words={words}
          language={language}
          isSelected={(lemma) => selection === 'all found' || selection.has(lemma)}
          onSelect={select}
          onSet={(lemma, status) => report(set([lemma], status))}
        />
      )}
      <Pager offset={offset} size={PAGE_OF_WORDS} total={total} onMove={setOffset} />
    </>
  );
}

export function WordsPage(): VNode {
  return <PerLanguage>{({ code }) => <Words language={code} />}</PerLanguage>;
}
