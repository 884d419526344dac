import { useLayoutEffect, useState } from 'preact/hooks';
import type { WordCardData } from '../../platform/messages/card';
import type { Sighting } from '../../platform/messages/words';
import { causeOf, send } from '../../platform/send';
import type { Reply } from '../kit/use-reply';

/** Even a stopped worker mostly answers sooner, and the card then appears whole. */
const SLOW_MS = 400;

type CardReply = Reply<WordCardData> & { isSlow?: boolean };

/** Like `useReply`, which would wait for a frame before it asked. */
export function useCardData(word: Sighting): CardReply {
  const [outcome, setOutcome] = useState<Omit<CardReply, 'reload'>>({});
  const [attempt, setAttempt] = useState(0);
  useLayoutEffect(() => {
    let current = true;
    const timer = setTimeout(() => setOutcome({ isSlow: true }), SLOW_MS);
    void send('word.explain', word)
      .then(
        (value) => ({ value }),
        (error) => ({ error: causeOf(error) }),
      )
      .then((reply) => {
        clearTimeout(timer);
        if (current) setOutcome(reply);
      });
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [word, attempt]);
  return { ...outcome, reload: () => setAttempt(attempt + 1) };
}
