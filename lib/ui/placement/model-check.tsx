import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { causeOf, send } from '../../platform/send';
import { Pending } from '../kit/states';
import { useReply } from '../kit/use-reply';
import { Done, Question, QuizDialog } from './quiz';

/** Asks about the words that the model is least sure of. Each answer is saved as it is given. */
export function ModelCheck({ language, onClose }: { language: string; onClose(): void }): VNode {
  const unsure = useReply(() => send('model.unsure', { language }), []);
  const [answers, setAnswers] = useState<{ known: boolean; edit: string }[]>([]);
  const [failure, setFailure] = useState<string>();
  const saving = useRef(false);
  const words = unsure.value;
  const word = words?.[answers.length];

  async function save(step: () => Promise<typeof answers>): Promise<void> {
    if (saving.current) return;
    saving.current = true;
    setFailure(undefined);
    await step().then(setAnswers, (cause) => setFailure(t('common.not-saved', { cause: causeOf(cause) })));
    saving.current = false;
  }
  const answer = (known: boolean): Promise<void> =>
    save(async () => [...answers, { known, ...(await send('model.answer', { language, lemma: word!.lemma, known })) }]);
  const back = (): Promise<void> =>
    save(() => send('edit.undo', { edit: answers.at(-1)!.edit, traceless: false }).then(() => answers.slice(0, -1)));

  const missed = words?.filter((_, index) => answers[index]?.known === false) ?? [];
  return (
    <QuizDialog title={t('placement.check.title')} error={failure} onClose={onClose}>
      {!words && <Pending reply={unsure} />}
      {word && (
        <Question
          word={word.lemma}
          language={language}
          done={answers.length}
          total={words.length}
          onAnswer={answer}
          onBack={back}
        />
      )}
      {words && !word && (
        <>
          <p role="status">
            {words.length === 0
              ? t('placement.check.none')
              : t('placement.check.knew', { known: words.length - missed.length, count: words.length })}
          </p>
          {missed[0] && <p>{t('placement.check.missed')}</p>}
          <dl hidden={!missed[0]}>
            {missed.map(({ lemma, gloss, translation }) => (
              <div key={lemma}>
                <dt lang={language}>{lemma}</dt>
                <dd>
                  {translation}{' '}
                  <span class="muted" lang="en">
                    {gloss}
                  </span>
                </dd>
              </div>
            ))}
          </dl>
          <Done />
        </>
      )}
    </QuizDialog>
  );
}
