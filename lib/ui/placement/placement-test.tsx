import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { languageName } from '../../i18n/formats';
import { levelName } from '../../i18n/levels';
import { t } from '../../i18n/messages';
import { type PlacementAnswer, type Question as Asked, QUESTION_COUNT } from '../../learner/placement';
import type { PlacementResult } from '../../platform/messages/model';
import type { LanguageChoice } from '../../platform/messages/settings';
import { causeOf, send } from '../../platform/send';
import { rich } from '../kit/rich';
import { roughly } from '../vocabulary/roughly';
import { Done, Question, QuizDialog } from './quiz';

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
      <p class="outcome muted" role="status">
        {rich('placement.result.size', { words: <b>{t('placement.result.words', { size: roughly(size) })}</b> })}
        {t('placement.result.range', { least: roughly(range[0]), most: roughly(range[1]) })}
      </p>
      <p>{rich('placement.result.level', { level: <b>{levelName(level)}</b> })}</p>
      {claimed > 1 && <p class="muted">{t('placement.result.claimed', { claimed })}</p>}
    </>
  );
}

export function PlacementTest({ language: { code }, onClose }: Props): VNode {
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
      setProgress({ ...progress, error: t('placement.not-taken', { cause: causeOf(cause) }) });
    }
  }

  return (
    <QuizDialog title={t('placement.title', { language: languageName(code) })} error={error} onClose={onClose}>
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
          <Done />
        </>
      ) : (
        <>
          <p>{t('placement.intro', { total: QUESTION_COUNT })}</p>
          <p class="muted">{t('placement.keeps')}</p>
          <div class="answers">
            <button class="primary" autofocus onClick={() => proceed([])}>
              {t('placement.start')}
            </button>
          </div>
        </>
      )}
    </QuizDialog>
  );
}
