import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import type { Entry, Sense } from '../../language/contract';
import { rich } from '../kit/rich';
import { Facts } from './facts';
import { GLOSS_LANGUAGE, type Languages, punctuated, SenseView, Translation } from './sense-view';

/** Short glosses, such as Chinese words have, are shown together up to this length. */
const GLANCE_LENGTH = 70;

/** A sense with a part of speech was chosen for the sentence. Without one, the first few are equally likely. */
function countAtAGlance(senses: Sense[]): number {
  let length = 0;
  return senses[0]?.pos
    ? 1
    : Math.max(1, senses.filter(({ gloss }) => (length += gloss.length) <= GLANCE_LENGTH).length);
}

function Gloss({ of, nativeLanguage }: { of: Pick<Sense, 'gloss' | 'translation'>; nativeLanguage: string }): VNode {
  return (
    <>
      {of.translation && <Translation text={of.translation} nativeLanguage={nativeLanguage} />}{' '}
      <span lang={GLOSS_LANGUAGE}>{of.gloss}</span>
    </>
  );
}

/** A dictionary entry below its headword: the sense that fits, and the others folded away. */
export function EntryView({ entry, ...languages }: { entry: Entry | undefined } & Languages): VNode {
  if (!entry) return <p class="muted">{t('card.no-entry')}</p>;
  const { senses, facts, parts, translation } = entry;
  const shown = senses.slice(0, countAtAGlance(senses));
  const rival = entry.closeCall ? senses[1] : undefined;
  const others = senses.slice(shown.length);
  return (
    <>
      {shown[0] && (
        <div class="first-sense">
          {translation && (
            <p title={t('card.in-general-hint')}>
              <Translation text={translation} {...languages} /> <span class="hint">{t('card.in-general')}</span>
            </p>
          )}
          <SenseView sense={{ ...shown[0], gloss: shown.map(({ gloss }) => gloss).join('; ') }} {...languages} />
        </div>
      )}
      {rival && <p class="rival muted">{rich('card.or', { meaning: <Gloss of={rival} {...languages} /> })}</p>}
      {facts[0] && <Facts facts={facts} {...languages} />}
      {!senses[0] && <p class="hint">{t('card.made-of')}</p>}
      {parts[0] && (
        <ul class="parts">
          {parts.map((part) => (
            <li>
              <span>
                <b lang={languages.language}>{part.text}</b> {part.pronunciation}
              </span>{' '}
              <span class="muted">
                <Gloss of={part} {...languages} />
              </span>
            </li>
          ))}
        </ul>
      )}
      {others[0] && (
        <details>
          <summary>{t('card.other-meanings', { count: others.length })}</summary>
          <ol class="senses" start={2}>
            {others.map((sense) => (
              <li>
                <SenseView sense={sense} {...languages} />
              </li>
            ))}
          </ol>
        </details>
      )}
    </>
  );
}

/** The meaning in a line, for a notice or a list. */
export function shortMeaning(entry: Entry | undefined): string | undefined {
  const [sense] = entry?.senses ?? [];
  if (!sense) return entry?.parts.map(({ text, gloss }) => `${text} (${gloss})`).join(' + ');
  return [punctuated(sense.translation ?? entry!.translation ?? ''), sense.gloss].filter(Boolean).join(' · ');
}
