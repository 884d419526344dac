import type { VNode } from 'preact';
import type { WritingOverview } from '../../platform/messages/writing';
import { counted } from '../wording';
import { percent } from '../../i18n/formats';

function advice(unseen: number): string {
  if (unseen > 0.05) return 'More writing would add a lot.';
  return unseen > 0.015 ? 'More writing would still help.' : 'More of the same would add little.';
}

export function Portrait({ overview }: { overview: WritingOverview }): VNode {
  const { language, name, level, averageRank, lemmas, unseen, terms, documents } = overview;
  const runningWords = documents.reduce((sum, document) => sum + document.runningWords, 0);
  return (
    <section class="panel" aria-label={`What your writing in ${name} shows`}>
      <h2>What your writing in {name} shows</h2>
      <dl class="portrait">
        <div>
          <dt>Your level as a writer</dt>
          <dd class="figure">{level}</dd>
          <dd class="muted">
            Your words rank {Math.round(averageRank).toLocaleString()} on average among the commonest.
          </dd>
        </div>
        <div>
          <dt>Different words</dt>
          <dd class="figure">{lemmas.toLocaleString()}</dd>
          <dd class="muted">In {counted(runningWords, 'word')} of writing. They count as known.</dd>
        </div>
        <div>
          <dt>Still unseen</dt>
          <dd class="figure">{percent(unseen)}</dd>
          <dd class="muted">The chance that the next word you write is not among them. {advice(unseen)}</dd>
        </div>
      </dl>
      {terms.length > 0 && (
        <>
          <h2>Your most characteristic terms</h2>
          <ul class="own-terms" aria-label="Your most characteristic terms">
            {terms.map(({ lemma, pos, count }) => (
              <li title={`Written ${counted(count, 'time')}${pos ? ` (${pos})` : ''}`}>
                <span lang={language}>{lemma}</span> <span class="muted">{count.toLocaleString()}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
