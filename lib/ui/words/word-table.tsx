import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import type { Status } from '../../learner/status';
import type { WordView } from '../../platform/messages/model';
import { WordRow } from './word-row';

interface Props {
  words: WordView[];
  language: string;
  isSelected(lemma: string): boolean;
  onSelect(lemmas: string[], selected: boolean): void;
  onSet(lemma: string, status: Status | null): void;
}

export function WordTable({ words, language, isSelected, onSelect, onSet }: Props): VNode {
  const lemmas = words.map(({ lemma }) => lemma);
  return (
    <table class="word-table">
      <thead>
        <tr>
          <td>
            <input
              type="checkbox"
              aria-label={t('words.select-page')}
              checked={lemmas.every(isSelected)}
              onChange={({ currentTarget }) => onSelect(lemmas, currentTarget.checked)}
            />
          </td>
          <th scope="col">{t('words.column.word')}</th>
          <th scope="col" class="rank">
            {t('words.column.rank')}
          </th>
          <th scope="col" class="chance" title={t('words.chance')}>
            {t('words.column.chance')}
          </th>
          <th scope="col" class="why">
            {t('words.column.why')}
          </th>
          <th scope="col" class="status">
            {t('words.column.status')}
          </th>
        </tr>
      </thead>
      <tbody>
        {words.map((word) => (
          <WordRow
            key={word.lemma}
            word={word}
            language={language}
            selected={isSelected(word.lemma)}
            onSelect={(selected) => onSelect([word.lemma], selected)}
            onSet={(status) => onSet(word.lemma, status)}
          />
        ))}
      </tbody>
    </table>
  );
}
