/** How figures and problems are put into words, the same on every screen. */
import { MAX_TEXT_LENGTH, MIN_WORDS, type Problem } from '../analysis/problem';

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;
}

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
    case 'unreadable':
      return problem.cause;
  }
}
