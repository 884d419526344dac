import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../../i18n/messages';
import type { WordCardData } from '../../platform/messages/card';
import type { Correction, Sighting } from '../../platform/messages/words';
import { rich } from '../kit/rich';

interface Props {
  word: Sighting;
  fixes: WordCardData['fixes'];
  onName(): void;
  onCorrect(correction: Correction, summary: string): void;
}

/** Lets the user overrule the analyser: a name, another dictionary form, or another place to cut. */
export function Fixes({ word, fixes, onName, onCorrect }: Props): VNode {
  const { language } = word;
  const id = useId();

  function correctLemma(event: SubmitEvent): void {
    event.preventDefault();
    const lemma = String(new FormData(event.currentTarget as HTMLFormElement).get('lemma'))
      .trim()
      .normalize();
    if (lemma)
      onCorrect(
        { language, kind: 'lemma', text: fixes.form, words: [lemma] },
        t('card.fix.now-lemma', { form: fixes.form, lemma }),
      );
  }

  function cut(words: string[]): void {
    const summary = t(words.length > 1 ? 'card.fix.now-split' : 'card.fix.now-joined', { words: words.join(' | ') });
    onCorrect({ language, kind: 'cut', text: words.join(''), words }, summary);
  }

  return (
    <div class="fixes">
      <div class="row">
        <button onClick={onName}>{t('card.fix.name')}</button>
        {fixes.cuts.map((words) => (
          <button onClick={() => cut(words)}>
            {rich(words.length > 1 ? 'card.fix.split' : 'card.fix.join', {
              words: <span lang={language}>{words.join(' | ')}</span>,
            })}
          </button>
        ))}
      </div>
      <form class="row" onSubmit={correctLemma}>
        <label for={id}>{t('card.fix.lemma')}</label>
        <input id={id} lang={language} name="lemma" type="text" defaultValue={word.lemma} maxLength={60} required />
        <button>{t('card.fix.save')}</button>
      </form>
    </div>
  );
}
