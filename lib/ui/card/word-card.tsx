import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Status } from '../../learner/status';
import type { Correction, Sighting } from '../../platform/messages/words';
import { causeOf, send } from '../../platform/send';
import { useReply } from '../use-reply';
import { EntryView } from './entry-view';
import { Fixes } from './fixes';
import type { ShownNotice } from './notice';

const CHOICES: [Status, string][] = [
  ['known', 'I know it'],
  ['learning', 'Learning'],
  ['ignored', 'Ignore'],
];

const OUTCOMES: Record<Status, string> = {
  known: 'Marked as known',
  learning: 'Now learning',
  ignored: 'Ignored',
  name: 'Marked as a name',
};

interface Props {
  word: Sighting;
  /** The user has changed something here, and this says what. */
  onDone(notice: ShownNotice): void;
}

/** A word's meaning and the user's say on it. It renders nothing until it has both. Give it a key for each word. */
export function WordCard({ word, onDone }: Props): VNode | null {
  const { value: data, error } = useReply(() => send('word.explain', word), [word]);
  const [fixing, setFixing] = useState(false);
  if (error) return <p class="error">{error}</p>;
  if (!data) return null;

  const fail = (cause: unknown): void => onDone({ failed: true, text: `Not saved. ${causeOf(cause)}` });
  const set = (status: Status): void =>
    void send('word.set', { word, status }).then(({ edit }) => onDone({ text: OUTCOMES[status], word, edit }), fail);
  const correct = (correction: Correction, text: string): void =>
    void send('word.correct', correction).then((reverse) => onDone({ text, reverse }), fail);

  return (
    <div class="word-card">
      <header>
        <h2 lang={word.language}>{data.entry?.headword ?? word.lemma}</h2>
        {data.entry?.pronunciation && <span class="muted">{data.entry.pronunciation}</span>}
        {data.rank && (
          <span class="rank" title="Its place among the commonest words">
            #{data.rank.toLocaleString()}
          </span>
        )}
      </header>
      <div class="meaning" tabIndex={0}>
        <EntryView entry={data.entry} />
      </div>
      <footer class="row">
        {CHOICES.map(([status, label]) => (
          <button aria-pressed={data.status === status} onClick={() => set(status)}>
            {label}
          </button>
        ))}
        <button class="quiet" aria-expanded={fixing} onClick={() => setFixing(!fixing)}>
          Wrong word?
        </button>
      </footer>
      {fixing && <Fixes word={word} fixes={data.fixes} onName={() => set('name')} onCorrect={correct} />}
    </div>
  );
}
