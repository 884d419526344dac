import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { PartOfSpeech } from '../../language/contract';
import type { ChosenWord } from '../words/occurrences';
import type { ListedWord } from '../words/tally';

/** A book has thousands, which would make each click slow to show. */
const ROWS_AT_ONCE = 200;

const SHORT: Record<PartOfSpeech, string> = {
  noun: 'noun',
  verb: 'verb',
  adjective: 'adj.',
  adverb: 'adv.',
  other: '',
};

export function WordList({ words, chosen }: { words: ListedWord[]; chosen: ChosenWord }): VNode {
  const limit = useSignal(ROWS_AT_ONCE);
  const current = chosen.choice.value?.word;
  return (
    <div class="word-list">
      <table>
        <thead>
          <tr>
            <th>Word</th>
            <th aria-label="Part of speech" />
            <th title="Its place among the language’s commonest words">Rank</th>
            <th title="How often it occurs in this document">Count</th>
          </tr>
        </thead>
        <tbody>
          {words.slice(0, limit.value).map((word) => (
            <tr
              key={`${word.language} ${word.lemma}`}
              aria-current={word.lemma === current?.lemma && word.language === current.language}
              onClick={() => chosen.choose(word)}
            >
              <th scope="row">
                <button
                  class={word.mark}
                  lang={word.language}
                  title={word.mark === 'learning' ? 'Learning' : undefined}
                >
                  {word.lemma}
                </button>
              </th>
              <td>{SHORT[word.pos]}</td>
              <td>{word.rank?.toLocaleString() ?? 'rare'}</td>
              <td>{word.count.toLocaleString()}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {words.length > limit.value && (
        <button class="quiet" onClick={() => (limit.value += ROWS_AT_ONCE)}>
          Show more ({(words.length - limit.value).toLocaleString()} left)
        </button>
      )}
    </div>
  );
}
