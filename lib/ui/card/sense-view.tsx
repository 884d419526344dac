import type { VNode } from 'preact';
import type { Sense } from '../../language/contract';
import { rich } from '../kit/rich';
import { partOfSpeechName } from '../wording';

/** Every bundled dictionary explains its words in English, and so does the Wiktionary that we ask. */
export const GLOSS_LANGUAGE = 'en';

export interface Languages {
  language: string;
  nativeLanguage: string;
}

/** The packs part translations with a Latin comma, whatever their script. */
export function punctuated(translation: string): string {
  return translation.replace(/, (?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/gu, '、');
}

export function Translation({ text, nativeLanguage }: { text: string; nativeLanguage: string }): VNode {
  return (
    <bdi class="translation" lang={nativeLanguage}>
      {punctuated(text)}
    </bdi>
  );
}

/** The sense in words that the user knows, if there are any. */
function Likeness({ sense: { pos, synonyms, broader }, language }: { sense: Sense; language: string }): VNode | null {
  const text = synonyms?.join(', ') || broader;
  if (!text) return null;
  const word = <b lang={language}>{text}</b>;
  return (
    <p class="synonyms muted">
      {synonyms?.[0]
        ? rich('card.close-to', { words: word })
        : rich(pos === 'verb' ? 'card.way-to' : 'card.kind-of', { word })}
    </p>
  );
}

export function SenseView({ sense, language, nativeLanguage }: { sense: Sense } & Languages): VNode {
  const { pos = 'other', form, gloss, example, translation } = sense;
  return (
    <>
      {translation && <Translation text={translation} nativeLanguage={nativeLanguage} />}
      <p>
        {form && <b lang={language}>{form} </b>}
        {pos !== 'other' && <span class="pos">{partOfSpeechName(pos)} </span>}
        <span lang={GLOSS_LANGUAGE}>{gloss}</span>
      </p>
      <Likeness sense={sense} language={language} />
      {example && <q lang={language}>{example}</q>}
    </>
  );
}
