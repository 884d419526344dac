import { t } from '../../i18n/messages';
import { type FetchedFile, fetchFile } from '../fetch-file';
import { MAX_FILE_BYTES, tooLarge } from './document';

const TIMEOUT_MS = 60_000;

function describeRefusal(host: string, { status, headers }: Response): string {
  if (status === 401 || status === 403) return t('documents.host.login', { host });
  if (status !== 429) return t('documents.host.error', { host, status });
  const count = Number(headers.get('retry-after'));
  return count > 0 ? t('documents.host.busy-for', { host, count }) : t('documents.host.busy', { host });
}

/** Fetches from a bibliography or a publisher. Rejects with a sentence that names the host. */
export async function request(address: string, signal?: AbortSignal): Promise<FetchedFile> {
  const { host } = new URL(address);
  const file = await fetchFile(address, {
    maxBytes: MAX_FILE_BYTES,
    timeoutMs: TIMEOUT_MS,
    signal,
    refuse: (response) => (response.ok ? undefined : { kind: 'unreadable', cause: describeRefusal(host, response) }),
  });
  if (!('problem' in file)) return file;
  switch (file.problem.kind) {
    case 'unreadable':
      throw new Error(file.problem.cause);
    case 'too-large':
      throw tooLarge();
    case 'too-slow':
      throw new Error(t('documents.host.slow', { host, seconds: TIMEOUT_MS / 1000 }));
    default:
      throw new Error(t('documents.host.unreachable', { host }));
  }
}
