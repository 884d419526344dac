import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SERVICES } from '../../explain/wikimedia';
import type { Status } from '../../learner/status';
import type { WordCardData } from '../../platform/messages/card';
import type { Correction, Sighting } from '../../platform/messages/words';
import { causeOf, send } from '../../platform/send';
import { SendToAnki } from '../exchange/send-to-anki';
import { describeReason } from '../reasons';
import { UsedIn } from '../writing/used-in';
import { EntryView, shortMeaning } from './entry-view';
import { Fixes } from './fixes';
import { Heading } from './heading';
import { DefinitionView } from './markup';
import { More } from './more';
import { Note } from './note';
import type { ShownNotice } from './notice';
import { OnlineExtra } from './online-extra';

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
  const [data, setData] = useState<WordCardData | string>();
  const [more, setMore] = useState<boolean>();
  // An ordinary effect would wait for a frame before asking.
  useLayoutEffect(() => {
    let current = true;
    void send('word.explain', word)
      .catch(causeOf)
      .then((reply) => current && setData(reply));
    return () => (current = false);
  }, [word]);
  if (typeof data === 'string') return <p class="error">{data}</p>;
  if (!data) return null;

  const { language, lemma } = word;
  const { entry, phrase, imported, reason, nativeLanguage } = data;
  const fail = (cause: unknown): void => onDone({ failed: true, text: `Not saved. ${causeOf(cause)}` });
  const set = (status: Status): void =>
    void send('word.set', { word, status }).then(({ edit }) => onDone({ text: OUTCOMES[status], word, edit }), fail);
  const correct = (correction: Correction, text: string): void =>
    void send('word.correct', correction).then((reverse) => onDone({ text, reverse }), fail);
  const learnPhrase = (whole: Sighting): void =>
    void send('phrase.learn', whole).then(({ edit }) => onDone({ text: OUTCOMES.learning, word: whole, edit }), fail);

  return (
    <div class="word-card">
      <Heading word={word} data={data} />
      <div class="meaning" tabIndex={0} role="group" aria-label="Meaning">
        {phrase && (
          <div class="phrase">
            <b lang={language}>{phrase.word.lemma}</b>
            <button
              class="quiet"
              disabled={phrase.status === 'learning'}
              onClick={() => learnPhrase({ ...word, ...phrase.word })}
            >
              {phrase.status === 'learning' ? 'Saved' : 'Save phrase'}
            </button>
            <p>{shortMeaning(phrase.entry)}</p>
          </div>
        )}
        {(entry ?? !(imported[0] ?? phrase)) && (
          <EntryView entry={entry} language={language} nativeLanguage={nativeLanguage} />
        )}
        {imported.map(({ title, articles }, place) => (
          <details open={place === 0}>
            <summary>{title}</summary>
            {articles.map((article) => (
              <DefinitionView definition={article} />
            ))}
          </details>
        ))}
        {data.online && SERVICES.map((service) => <OnlineExtra service={service} word={word} open />)}
        {reason && <p class="hint">{describeReason(reason)}.</p>}
        <UsedIn language={language} lemma={lemma} />
        {(data.note || more !== undefined) && !data.isPrivate && (
          <Note word={word} note={data.note} onLost={(text) => onDone({ failed: true, text })} />
        )}
        {more && (
          <More word={word} data={data}>
            <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
              <summary>Wrong word?</summary>
              <Fixes word={word} fixes={data.fixes} onName={() => set('name')} onCorrect={correct} />
            </details>
            <SendToAnki word={word} />
          </More>
        )}
      </div>
      <footer class="row">
        {CHOICES.map(([status, label]) => (
          <button aria-pressed={data.status === status} onClick={() => set(status)}>
            {label}
          </button>
        ))}
        <button class="quiet" aria-expanded={!!more} onClick={() => setMore(!more)}>
          {more ? 'Less' : 'More'}
        </button>
      </footer>
    </div>
  );
}
