import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type PlacementAnswer, type Question as Asked, QUESTION_COUNT } from '../../learner/placement';
import type { PlacementResult } from '../../platform/messages/model';
import type { LanguageChoice } from '../../platform/messages/settings';
import { causeOf, send } from '../../platform/send';
import { roughly } from '../vocabulary/roughly';
import { Question, QuizDialog } from './quiz';

interface Props {
  language: LanguageChoice;
  onClose(): void;
}

interface Progress {
  answers: PlacementAnswer[];
  asked?: Asked;
  result?: PlacementResult;
  waiting?: boolean;
  error?: string;
}

function Outcome({ result: { size, range, level, claimed } }: { result: PlacementResult }): VNode {
  return (
    <>
      <div class="outcome" role="status">
        <span class="muted">You know about</span>
        <b>{roughly(size)} words</b>
        <span class="muted">
          probably between {roughly(range[0])} and {roughly(range[1])}
        </span>
      </div>
      <p>
        <b>{level.label}.</b> Your marks now follow from this, and each click refines them.
      </p>
      {claimed > 1 && <p class="muted">You said yes to {claimed} invented words, and the estimate allows for that.</p>}
    </>
  );
}

export function PlacementTest({ language: { code, name }, onClose }: Props): VNode {
  const [progress, setProgress] = useState<Progress>({ answers: [] });
  const { answers, asked, result, waiting, error } = progress;

  async function proceed(given: PlacementAnswer[]): Promise<void> {
    if (waiting) return;
    setProgress({ ...progress, waiting: true });
    const body = { language: code, answers: given };
    try {
      if (given.length < QUESTION_COUNT) setProgress({ answers: given, asked: await send('placement.next', body) });
      else setProgress({ answers: given, result: await send('placement.finish', body) });
    } catch (cause) {
      setProgress({ ...progress, error: `That answer was not taken. ${causeOf(cause)}` });
    }
  }

  return (
    <QuizDialog title={`${name} placement test`} onClose={onClose}>
      {error && <p class="error">{error}</p>}
      {asked ? (
        <Question
          word={asked.word}
          language={code}
          done={answers.length}
          total={QUESTION_COUNT}
          onAnswer={(known) => proceed([...answers, { ...asked, known }])}
          onBack={() => waiting || setProgress({ answers: answers.slice(0, -1), asked: answers.at(-1) })}
        />
      ) : result ? (
        <>
          <Outcome result={result} />
          <form method="dialog" class="answers">
            <button class="primary" autofocus>
              Done
            </button>
          </form>
        </>
      ) : (
        <>
          <p>
            You will see {QUESTION_COUNT} words, which takes about two minutes. Say yes only if you know a meaning of
            the word. A few are invented, so guessing does not help.
          </p>
          <p class="muted">The words that you have marked yourself stay as they are.</p>
          <div class="answers">
            <button class="primary" autofocus onClick={() => proceed([])}>
              Start
            </button>
          </div>
        </>
      )}
    </QuizDialog>
  );
}
