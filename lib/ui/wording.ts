/** How figures and problems are put into words, the same on every screen. */
import { DOWNLOAD_TIMEOUT_MS, MAX_DOWNLOAD_BYTES, MAX_TEXT_LENGTH, MIN_WORDS, type Problem } from '../analysis/problem';
import { languageName } from '../i18n/formats';
import { locale, t } from '../i18n/messages';
import type { PartOfSpeech } from '../language/contract';

/** A steady pace in a second language. */
const WORDS_PER_MINUTE = 150;

export function readingTime(runningWords: number): string {
  const minutes = Math.max(1, Math.round(runningWords / WORDS_PER_MINUTE));
  return minutes < 90
    ? t('wording.minutes', { count: minutes })
    : t('wording.hours', { count: Math.round(minutes / 60) });
}

/** Empty for a word of no main class. The short form is for a table's column. */
export function partOfSpeechName(pos: PartOfSpeech, length: 'long' | 'short' = 'long'): string {
  if (pos === 'other') return '';
  return length === 'long' ? t(`wording.part-of-speech.${pos}`) : t(`wording.short-part-of-speech.${pos}`);
}

function describeStatus(status: number): string {
  if (status === 429) return t('problem.too-many-requests');
  return t([404, 410].includes(status) ? 'problem.gone' : 'problem.http-error', { status });
}

export function describeProblem(problem: Problem): string {
  switch (problem.kind) {
    case 'too-short':
      return t('problem.too-short', { words: MIN_WORDS });
    case 'too-long': {
      const characters = MAX_TEXT_LENGTH.toLocaleString(locale(), { notation: 'compact', compactDisplay: 'long' });
      return t('problem.too-long', { characters });
    }
    case 'other-language':
      return problem.language
        ? t('problem.other-language', { language: languageName(problem.language) })
        : t('problem.unknown-language');
    case 'too-slow':
      return t('problem.too-slow', { seconds: DOWNLOAD_TIMEOUT_MS / 1000 });
    case 'too-large':
      return t('problem.too-large', { megabytes: MAX_DOWNLOAD_BYTES / 1e6 });
    case 'http-error':
      return describeStatus(problem.status);
    case 'unreadable':
      return problem.cause;
    default:
      return t(`problem.${problem.kind}`);
  }
}
