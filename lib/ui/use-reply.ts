import { useEffect, useState } from 'preact/hooks';
import { causeOf } from '../platform/send';

export interface Reply<Value> {
  value?: Value;
  error?: string;
  /** Asks again, and keeps the present value until the new one arrives. */
  reload(): void;
}

/** The outcome of a request, made again whenever one of `inputs` changes. */
export function useReply<Value>(request: () => Promise<Value>, inputs: unknown[]): Reply<Value> {
  const [outcome, setOutcome] = useState<Omit<Reply<Value>, 'reload'>>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let current = true;
    request().then(
      (value) => current && setOutcome({ value }),
      (error) => current && setOutcome({ error: causeOf(error) }),
    );
    return () => void (current = false);
  }, [...inputs, round]);
  return { ...outcome, reload: () => setRound((last) => last + 1) };
}
