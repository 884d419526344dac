import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { number, t } from '../../i18n/messages';
import { partOfSpeechName } from '../../ui/wording';
import type { Reading } from '../reading';
import type { ListedWord } from '../words/tally';
import { moveByArrowKeys } from './arrow-keys';

/** A book has thousands, which would make each click slow to show. */
const ROWS_AT_ONCE = 200;

export function WordList({ words, reading }: { words: ListedWord[]; reading: Reading }): VNode {
  const { chosen } = reading.words;
  const limit = useSignal(ROWS_AT_ONCE);
  const focused = useSignal(0);
  const current = chosen.choice.value?.word;
  // When a word leaves the list, the next one takes its place as the tab stop.
  const tabStop = Math.min(focused.value, words.length - 1);
  return (
    <div class="word-list" onKeyDown={moveByArrowKeys}>
      <table>
        <thead>
          <tr>
            <th>{t('reader.list.word')}</th>
            <th>
              <span class="unseen">{t('reader.list.part-of-speech')}</span>
            </th>
            <th title={t('reader.list.rank-hint')}>{t('reader.list.rank')}</th>
            <th title={t('reader.list.count-hint')}>{t('reader.list.count')}</th>
          </tr>
        </thead>
        <tbody>
          {words.slice(0, limit.value).map((word, index) => (
            <tr
              key={`${word.language} ${word.lemma}`}
              aria-current={word.lemma === current?.lemma && word.language === current.language}
              onClick={({ currentTarget }) => {
                currentTarget.querySelector('button')!.focus();
                reading.attempt(chosen.choose(word));
              }}
            >
              <th scope="row">
                <button
                  class={word.mark}
                  lang={word.language}
                  title={word.mark === 'learning' ? t('common.status.learning') : undefined}
                  tabIndex={index === tabStop ? 0 : -1}
                  onFocus={() => (focused.value = index)}
                >
                  {word.lemma}
                </button>
              </th>
              <td>{partOfSpeechName(word.pos, 'short')}</td>
              <td>{word.rank === null ? t('reader.list.rare') : number(word.rank)}</td>
              <td>{number(word.count)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {words.length > limit.value && (
        <button class="quiet" onClick={() => (limit.value += ROWS_AT_ONCE)}>
          {t('reader.list.more', { count: words.length - limit.value })}
        </button>
      )}
    </div>
  );
}
