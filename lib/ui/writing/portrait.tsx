import type { VNode } from 'preact';
import { languageName, percent } from '../../i18n/formats';
import { levelName } from '../../i18n/levels';
import { number, t } from '../../i18n/messages';
import type { WritingOverview } from '../../platform/messages/writing';
import { partOfSpeechName } from '../wording';

function adviceFor(unseen: number): string {
  if (unseen > 0.05) return t('writing.portrait.much-more');
  return t(unseen > 0.015 ? 'writing.portrait.some-more' : 'writing.portrait.little-more');
}

function describeTerm({ pos, count }: WritingOverview['terms'][number]): string {
  return t('writing.portrait.written-as', { count, pos: partOfSpeechName(pos) });
}

export function Portrait({ overview }: { overview: WritingOverview }): VNode {
  const { language, level, averageRank, lemmas, unseen, terms, documents } = overview;
  const runningWords = documents.reduce((sum, document) => sum + document.runningWords, 0);
  const title = t('writing.portrait.title', { language: languageName(language) });
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      <dl class="portrait">
        <div>
          <dt>{t('writing.portrait.level')}</dt>
          <dd class="figure">{levelName({ id: level })}</dd>
          <dd class="muted">{t('writing.portrait.rank', { rank: Math.round(averageRank) })}</dd>
        </div>
        <div>
          <dt>{t('writing.portrait.different')}</dt>
          <dd class="figure">{number(lemmas)}</dd>
          <dd class="muted">{t('writing.portrait.among', { count: runningWords })}</dd>
        </div>
        <div>
          <dt>{t('writing.portrait.unseen')}</dt>
          <dd class="figure">{percent(unseen)}</dd>
          <dd class="muted">{t('writing.portrait.chance', { advice: adviceFor(unseen) })}</dd>
        </div>
      </dl>
      {terms.length > 0 && (
        <>
          <h2>{t('writing.portrait.terms')}</h2>
          <ul class="own-terms" aria-label={t('writing.portrait.terms')}>
            {terms.map((term) => (
              <li title={describeTerm(term)}>
                <span lang={language}>{term.lemma}</span> <span class="muted">{number(term.count)}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
