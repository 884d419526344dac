import type { VNode } from 'preact';
import type { Entry, Sense } from '../../language/contract';
import { counted } from '../wording';

/** Short glosses, such as Chinese words have, are shown together up to this length. */
const GLANCE_LENGTH = 70;

interface Languages {
  language?: string;
  nativeLanguage?: string;
}

function Translation({ text, nativeLanguage }: { text: string } & Languages): VNode {
  return (
    <bdi class="translation" lang={nativeLanguage}>
      {text}
    </bdi>
  );
}

function SenseView({ sense, language, nativeLanguage }: { sense: Sense } & Languages): VNode {
  const { pos, form, gloss, example, translation, synonyms, broader } = sense;
  return (
    <>
      {translation && <Translation text={translation} nativeLanguage={nativeLanguage} />}
      <p>
        {form && <b lang={language}>{form} </b>}
        {pos && pos !== 'other' && <span class="pos">{pos} </span>}
        {gloss}
      </p>
      {(synonyms?.[0] ?? broader) && (
        <p class="synonyms">
          <span class="muted">{synonyms?.[0] ? 'Close to' : pos === 'verb' ? 'A way to' : 'A kind of'} </span>
          <b lang={language}>{synonyms?.join(', ') || broader}</b>
        </p>
      )}
      {example && <q lang={language}>{example}</q>}
    </>
  );
}

/** A sense with a part of speech was chosen for the sentence. Without one, the first few are equally likely. */
function countAtAGlance(senses: Sense[]): number {
  let length = 0;
  return senses[0]?.pos
    ? 1
    : Math.max(1, senses.filter(({ gloss }) => (length += gloss.length) <= GLANCE_LENGTH).length);
}

/** A dictionary entry below its headword: the sense that fits, and the others folded away. */
export function EntryView({ entry, ...languages }: { entry: Entry | undefined } & Languages): VNode {
  if (!entry) return <p class="muted">The offline dictionary has no entry for this word.</p>;
  const { senses, facts, parts, translation } = entry;
  const shown = senses.slice(0, countAtAGlance(senses));
  const rival = entry.closeCall ? senses[1] : undefined;
  const others = senses.slice(shown.length);
  return (
    <>
      {shown[0] && (
        <div class="first-sense">
          {translation && (
            <p title="A translation of the word, which may be of another meaning">
              <Translation text={translation} {...languages} /> <span class="hint">in general</span>
            </p>
          )}
          <SenseView sense={{ ...shown[0], gloss: shown.map(({ gloss }) => gloss).join('; ') }} {...languages} />
        </div>
      )}
      {rival && (
        <p class="rival">
          <span class="muted">Or </span>
          {rival.translation && <Translation text={rival.translation} {...languages} />} {rival.gloss}
        </p>
      )}
      {facts[0] && (
        <dl class="facts">
          {facts.map(({ label, value }) => (
            <div>
              <dt>{label}</dt> <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {!senses[0] && <p class="hint">No dictionary entry. It appears to be made of:</p>}
      {parts[0] && (
        <ul class="parts">
          {parts.map(({ text, pronunciation, gloss, translation }) => (
            <li>
              <b lang={languages.language}>{text}</b> {pronunciation}{' '}
              {translation && <Translation text={translation} {...languages} />} <span class="muted">{gloss}</span>
            </li>
          ))}
        </ul>
      )}
      {others[0] && (
        <details>
          <summary>{counted(others.length, 'other meaning')}</summary>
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
  return [sense.translation ?? entry!.translation, sense.gloss].filter(Boolean).join(' · ');
}
