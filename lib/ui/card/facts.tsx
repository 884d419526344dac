import type { VNode } from 'preact';
import { listOf } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import type { Entry } from '../../language/contract';

/** A pack holds a noun's genders in English, as in `masculine (der) or neuter (das)`. */
function describeGenders(stored: string): string {
  const named = stored.replace(/masculine|feminine|neuter/g, (gender) => t(`card.gender.${gender as 'neuter'}`));
  return listOf(named.split(' or '), 'disjunction');
}

export function Facts({ facts, language }: { facts: Entry['facts']; language: string }): VNode {
  return (
    <dl class="facts">
      {facts.map(({ label, value }) => (
        <div>
          <dt>{t(`card.fact.${label}`)}</dt>{' '}
          {label === 'gender' ? <dd>{describeGenders(value)}</dd> : <dd lang={language}>{value}</dd>}
        </div>
      ))}
    </dl>
  );
}
