import type { VNode } from 'preact';
import type { WordCardData } from '../../platform/messages/card';
import type { Correction, Sighting } from '../../platform/messages/words';

interface Props {
  word: Sighting;
  fixes: WordCardData['fixes'];
  onName(): void;
  onCorrect(correction: Correction, summary: string): void;
}

/** Lets the user overrule the analyser: a name, another dictionary form, or another place to cut. */
export function Fixes({ word, fixes, onName, onCorrect }: Props): VNode {
  const { language } = word;

  function correctLemma(event: SubmitEvent): void {
    event.preventDefault();
    const lemma = String(new FormData(event.currentTarget as HTMLFormElement).get('lemma'))
      .trim()
      .normalize();
    if (lemma)
      onCorrect(
        { language, kind: 'lemma', text: fixes.form, words: [lemma] },
        `“${fixes.form}” now counts as “${lemma}”`,
      );
  }

  function cut(words: string[]): void {
    const summary = words.length > 1 ? `Split into ${words.join(' | ')}` : `Joined into ${words[0]}`;
    onCorrect({ language, kind: 'cut', text: words.join(''), words }, summary);
  }

  return (
    <div class="fixes">
      <div class="row">
        <button onClick={onName}>This is a name</button>
        {fixes.cuts.map((words) => (
          <button onClick={() => cut(words)}>
            {words.length > 1 ? 'Split' : 'Join'} {words.join(' | ')}
          </button>
        ))}
      </div>
      <form class="row" onSubmit={correctLemma}>
        <label for="lemma">Dictionary form</label>
        <input id="lemma" name="lemma" type="text" defaultValue={word.lemma} maxLength={60} required />
        <button>Save</button>
      </form>
    </div>
  );
}
