import type { Level } from '../language/contract';
import { t } from './messages';

// The ids come from the languages, which the compiler cannot list. levels.test.ts checks each one.
export function levelName({ id }: Pick<Level, 'id'>): string {
  return t(`levels.${id as 'a1'}.name`);
}

export function describeLevel({ id, vocabularySize }: Level): string {
  return t('levels.described', { reads: t(`levels.${id as 'a1'}.reads`), size: vocabularySize });
}
