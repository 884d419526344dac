import { useEffect, useRef, useState } from 'preact/hooks';
import { causeOf } from '../../platform/send';

export interface Reply<Value> {
  value?: Value;
  error?: string;
  /** Asks again. Nothing is drawn until the reply arrives, so a control that was just changed does not flick back. */
  reload(): void;
}

/** The outcome of a request, made again whenever one of `inputs` changes. */
export function useReply<Value>(request: () => Promise<Value>, inputs: unknown[]): Reply<Value> {
  const [outcome, setOutcome] = useState<Omit<Reply<Value>, 'reload'>>({});
  const latest = useRef({ request, round: 0 }).current;
  latest.request = request;
  function reload(): void {
    const round = ++latest.round;
    latest.request().then(
      (value) => round === latest.round && setOutcome({ value }),
      (error) => round === latest.round && setOutcome({ error: causeOf(error) }),
    );
  }
  useEffect(reload, inputs);
  return { ...outcome, reload };
}
