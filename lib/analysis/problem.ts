/** Why a text has no density. It is shown in place of one, and never as 0%. */
export type Problem =
  | { kind: 'no-text' | 'too-short' | 'too-long' | 'pdf-elsewhere' | 'closed-page' | DownloadFault }
  | { kind: 'other-language'; language: string | undefined }
  | { kind: 'http-error'; status: number }
  | { kind: 'unreadable'; cause: string };

type DownloadFault =
  | 'unreachable'
  | 'too-slow'
  | 'too-large'
  | 'login'
  | 'redirected'
  | 'not-a-text'
  | 'locked-pdf'
  | 'damaged-pdf'
  | 'interrupted';

/** Below this, one word moves the density by several points. */
export const MIN_WORDS = 30;
/** In characters, of a text or of a page's HTML. About two million words of English. */
export const MAX_TEXT_LENGTH = 12_000_000;
export const MAX_DOWNLOAD_BYTES = 50_000_000;
export const DOWNLOAD_TIMEOUT_MS = 20_000;

/** With less text than this, a page that asks for a password or a subscription, or has an error's status, is no article. */
export const TEASER_LENGTH = 1200;

/** For a status that is no success. */
export function problemOfStatus(status: number): Problem {
  return [401, 402, 403].includes(status) ? { kind: 'login' } : { kind: 'http-error', status };
}
