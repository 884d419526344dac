import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SERVICES } from '../../explain/wikimedia';
import { t } from '../../i18n/messages';
import type { Status } from '../../learner/status';
import type { WordCardData } from '../../platform/messages/card';
import type { Correction, Sighting } from '../../platform/messages/words';
import { causeOf, send } from '../../platform/send';
import { SendToAnki } from '../exchange/send-to-anki';
import { Pending } from '../kit/states';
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
import { useCardData } from './use-card-data';

const CHOICES = ['known', 'learning', 'ignored'] as const;

interface Props {
  word: Sighting;
  /** The user has changed something here, and this says what. */
  onDone(notice: ShownNotice): void;
}

function Phrase(props: { phrase: NonNullable<WordCardData['phrase']>; language: string; onSave(): void }): VNode {
  const { word, entry, status } = props.phrase;
  return (
    <div class="phrase">
      <b lang={props.language}>{word.lemma}</b>
      <button class="quiet" disabled={status === 'learning'} onClick={props.onSave}>
        {t(status === 'learning' ? 'card.phrase-saved' : 'card.save-phrase')}
      </button>
      <p>{shortMeaning(entry)}</p>
    </div>
  );
}

/** A word's meaning and the user's say on it. It renders nothing during a short wait. Give it a key for each word. */
export function WordCard({ word, onDone }: Props): VNode | null {
  const reply = useCardData(word);
  const [more, setMore] = useState<boolean>();
  const data = reply.value;
  if (!data) return reply.error || reply.isSlow ? <Pending reply={reply} /> : null;

  const { language, lemma } = word;
  const { entry, phrase, imported, reason, nativeLanguage } = data;
  const fail = (cause: unknown): void =>
    onDone({ failed: true, text: t('common.not-saved', { cause: causeOf(cause) }) });
  const set = (status: Status): void =>
    void send('word.set', { word, status }).then(
      ({ edit }) => onDone({ text: t(`card.outcome.${status}`), word, edit }),
      fail,
    );
  const correct = (correction: Correction, text: string): void =>
    void send('word.correct', correction).then((reverse) => onDone({ text, reverse }), fail);
  const learnPhrase = (whole: Sighting): void =>
    void send('phrase.learn', whole).then(
      ({ edit }) => onDone({ text: t('card.outcome.learning'), word: whole, edit }),
      fail,
    );

  return (
    <div class="word-card">
      <Heading word={word} data={data} />
      <div class="meaning" tabIndex={0} role="group" aria-label={t('card.meaning')}>
        {phrase && (
          <Phrase phrase={phrase} language={language} onSave={() => learnPhrase({ ...word, ...phrase.word })} />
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
        {data.online && SERVICES.map((service) => <OnlineExtra service={service} word={word} entry={entry} open />)}
        {reason && <p class="hint">{t('card.reason', { reason: describeReason(reason) })}</p>}
        <UsedIn language={language} lemma={lemma} />
        <Note word={word} offered={more !== undefined} onLost={(text) => onDone({ failed: true, text })} />
        {more && (
          <More word={word} data={data}>
            <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
              <summary>{t('card.fix.title')}</summary>
              <Fixes word={word} fixes={data.fixes} onName={() => set('name')} onCorrect={correct} />
            </details>
            <SendToAnki word={word} />
          </More>
        )}
      </div>
      <div class="row answers">
        {CHOICES.map((status) => (
          <button aria-pressed={data.status === status} onClick={() => set(status)}>
            {t(`card.choice.${status}`)}
          </button>
        ))}
        <button class="quiet" aria-expanded={!!more} onClick={() => setMore(!more)}>
          {t(more ? 'card.less' : 'card.more')}
        </button>
      </div>
    </div>
  );
}
