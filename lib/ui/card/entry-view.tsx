import type { VNode } from 'preact';
import type { Entry, Sense } from '../../language/contract';

const SENSES_SHOWN = 3;

function SenseList({ senses, start }: { senses: Sense[]; start: number }): VNode {
  return (
    <ol class="senses" start={start}>
      {senses.map(({ pos, gloss, example }) => (
        <li>
          {pos && pos !== 'other' && <span class="pos">{pos} </span>}
          {gloss}
          {example && <q>{example}</q>}
        </li>
      ))}
    </ol>
  );
}

/** A dictionary entry below its headword. */
export function EntryView({ entry }: { entry: Entry | undefined }): VNode {
  if (!entry) return <p class="muted">The offline dictionary has no entry for this word.</p>;
  const further = entry.senses.slice(SENSES_SHOWN);
  return (
    <>
      {entry.senses.length > 0 && <SenseList senses={entry.senses.slice(0, SENSES_SHOWN)} start={1} />}
      {further.length > 0 && (
        <details>
          <summary>{further.length} more</summary>
          <SenseList senses={further} start={SENSES_SHOWN + 1} />
        </details>
      )}
      {entry.facts.length > 0 && (
        <dl class="facts">
          {entry.facts.map(({ label, value }) => (
            <div>
              <dt>{label}</dt> <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {entry.parts.length > 0 && (
        <ul class="parts">
          {entry.parts.map(({ text, pronunciation, gloss }) => (
            <li>
              <b>{text}</b> {pronunciation} <span class="muted">{gloss}</span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** The meaning in a line, for a notice or a list. */
export function shortMeaning(entry: Entry | undefined): string | undefined {
  return entry?.senses[0]?.gloss ?? entry?.parts.map(({ text, gloss }) => `${text} (${gloss})`).join(' + ');
}
