import { MAX_FILE_BYTES, TOO_LARGE } from './document';

const TIMEOUT_MS = 60_000;

function refusalOf({ status, headers }: Response): string {
  if (status === 401 || status === 403) return 'wants a login';
  if (status !== 429) return `answered with error ${status}`;
  const seconds = Number(headers.get('retry-after'));
  return `has had too many requests. Try again ${seconds > 0 ? `in ${seconds} seconds` : 'later'}`;
}

/** Fetches without cookies or referrer. `url` in the reply is where redirects led. Rejects with a sentence. */
export async function request(address: string, cancelled?: AbortSignal): Promise<{ url: string; bytes: Uint8Array }> {
  const { host } = new URL(address);
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const signal = AbortSignal.any(cancelled ? [timeout, cancelled] : [timeout]);
  try {
    const response = await fetch(address, { credentials: 'omit', referrerPolicy: 'no-referrer', signal });
    if (!response.ok) throw new Error(`${host} ${refusalOf(response)}.`);
    let size = 0;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        if ((size += chunk.length) > MAX_FILE_BYTES) throw new Error(TOO_LARGE);
        stream.enqueue(chunk);
      },
    });
    const body = await new Response(response.body?.pipeThrough(limit))
      .arrayBuffer()
      .catch((error) => Promise.reject(size > MAX_FILE_BYTES ? new Error(TOO_LARGE) : error));
    return { url: response.url, bytes: new Uint8Array(body) };
  } catch (cause) {
    if (timeout.aborted) throw new Error(`${host} took more than ${TIMEOUT_MS / 1000} seconds.`, { cause });
    throw cause instanceof TypeError ? new Error(`${host} could not be reached.`, { cause }) : cause;
  }
}
