/** How figures and problems are put into words, the same on every screen. */
import { DOWNLOAD_TIMEOUT_MS, MAX_DOWNLOAD_BYTES, MAX_TEXT_LENGTH, MIN_WORDS, type Problem } from '../analysis/problem';

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;
}

/** A steady pace in a second language. */
const WORDS_PER_MINUTE = 150;

export function readingTime(runningWords: number): string {
  const minutes = Math.max(1, Math.round(runningWords / WORDS_PER_MINUTE));
  return minutes < 90 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
}

export const TARGET_HINT =
  'About 2% new words is easy reading, and 5% is a stretch. Learners in one study chose 20 to 40%.';

export function describeProblem(problem: Problem): string {
  switch (problem.kind) {
    case 'no-text':
      return 'No readable text.';
    case 'too-short':
      return `Too little text to measure (under ${MIN_WORDS} words).`;
    case 'too-long':
      return `Too long to measure (over ${MAX_TEXT_LENGTH / 1e6} million characters).`;
    case 'pdf-elsewhere':
      return "This PDF is in the browser's own viewer.";
    case 'other-language': {
      const name = problem.language && new Intl.DisplayNames('en', { type: 'language' }).of(problem.language);
      return name ? `In ${name}, which you are not learning.` : 'Not in a language that you are learning.';
    }
    case 'closed-page':
      return 'The browser does not let extensions read this page.';
    case 'unreachable':
      return 'The site could not be reached.';
    case 'too-slow':
      return `The site took more than ${DOWNLOAD_TIMEOUT_MS / 1000} seconds.`;
    case 'too-large':
      return `It is larger than ${MAX_DOWNLOAD_BYTES / 1e6} MB.`;
    case 'login':
      return 'The site wants a login.';
    case 'http-error':
      if (problem.status === 429) return 'The site asked for fewer requests. Try again later.';
      return [404, 410].includes(problem.status)
        ? `The page is gone (error ${problem.status}).`
        : `The site answered with error ${problem.status}.`;
    case 'redirected':
      return 'It leads on to another address, which was not followed.';
    case 'not-a-text':
      return 'It is neither a page nor a PDF.';
    case 'locked-pdf':
      return 'The PDF needs a password.';
    case 'damaged-pdf':
      return 'The PDF is damaged.';
    case 'interrupted':
      return 'Measuring it was cut short several times.';
    case 'unreadable':
      return problem.cause;
  }
}
