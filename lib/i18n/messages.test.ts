import { expect, test } from 'vitest';
import { t } from './messages';

test('a count chooses the plural form and is written with separators', () => {
  expect([1, 12_000].map((count) => t('common.words', { count }))).toEqual(['1 word', '12,000 words']);
});

test('text that fills a placeholder stays as it is', () => {
  expect(t('common.failed', { cause: '$1 | {cause} $&' })).toBe('That did not work. $1 | {cause} $&');
});
