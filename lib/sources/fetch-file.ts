import type { Problem } from '../analysis/problem';

export interface FetchedFile {
  /** Where redirects led. */
  url: string;
  bytes: Uint8Array;
  contentType: string;
}

interface FetchOptions {
  maxBytes: number;
  timeoutMs: number;
  redirect?: RequestRedirect;
  signal?: AbortSignal;
  /** Why the body of a response is not wanted, if it is not. */
  refuse(response: Response): Problem | undefined;
}

/** The cache may hold what the site showed the user when logged in, and must not get a stranger's copy. */
const AS_A_STRANGER = { credentials: 'omit', referrerPolicy: 'no-referrer', cache: 'no-store' } as const;

export function contentTypeOf({ headers }: Response): string {
  return headers.get('content-type')?.toLowerCase() ?? 'text/html';
}

/** Fetches without cookies or referrer, within a size and a time. */
export async function fetchFile(url: string, options: FetchOptions): Promise<FetchedFile | { problem: Problem }> {
  const { maxBytes, timeoutMs, redirect, refuse } = options;
  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = AbortSignal.any([timeout, options.signal ?? timeout]);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > maxBytes) stream.error(new RangeError());
      else stream.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url, { ...AS_A_STRANGER, redirect, signal });
    const announced = Number(response.headers.get('content-length'));
    const problem = refuse(response) ?? (announced > maxBytes ? { kind: 'too-large' } : undefined);
    if (problem) {
      await response.body?.cancel();
      return { problem };
    }
    const bytes = new Uint8Array(await new Response(response.body?.pipeThrough(limit)).arrayBuffer());
    return { url: response.url, bytes, contentType: contentTypeOf(response) };
  } catch {
    return { problem: { kind: size > maxBytes ? 'too-large' : timeout.aborted ? 'too-slow' : 'unreachable' } };
  }
}
