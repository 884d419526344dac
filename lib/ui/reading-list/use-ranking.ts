import { useEffect, useState } from 'preact/hooks';
import type { RankedTexts } from '../../platform/messages/texts';
import { causeOf } from '../../platform/send';
import { type Reply, useReply } from '../kit/use-reply';

const PROGRESS_MS = 600;

export interface RankingReply<Value> extends Reply<Value> {
  /** Ranks again once a change is made, or shows why it was not. */
  after(change: Promise<unknown>): Promise<void>;
}

/** A ranking that follows the fetching of its texts, and what the user did in other tabs. */
export function useRanking<Value extends RankedTexts | null>(
  request: () => Promise<Value>,
  inputs: unknown[],
): RankingReply<Value> {
  const { value, error, reload } = useReply(request, inputs);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const timer = value?.fetching ? setTimeout(reload, PROGRESS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [value]);
  useEffect(() => {
    const onShown = (): unknown => document.hidden || reload();
    document.addEventListener('visibilitychange', onShown);
    return () => document.removeEventListener('visibilitychange', onShown);
  }, []);
  const after = (change: Promise<unknown>): Promise<void> =>
    change
      .then(
        () => setFailure(undefined),
        (cause) => setFailure(causeOf(cause)),
      )
      .then(reload);
  return { value, error: failure ?? error, reload, after };
}
