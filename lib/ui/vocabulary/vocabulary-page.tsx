import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Overview } from '../../platform/messages/model';
import type { LanguageChoice } from '../../platform/messages/settings';
import { send } from '../../platform/send';
import { ModelCheck } from '../placement/model-check';
import { PlacementTest } from '../placement/placement-test';
import { dayOf } from '../../i18n/formats';
import { PerLanguage } from '../settings/per-language';
import { useReply } from '../kit/use-reply';
import { BandChart } from './band-chart';
import { GrowthChart } from './growth-chart';
import { roughly } from './roughly';
import './vocabulary.css';

function Figures({ size, level, counts }: Overview): VNode {
  const [, name = level.label, scale] = /^(.+) \((.+)\)$/.exec(level.label) ?? [];
  return (
    <div class="figures">
      <p>
        <b>{roughly(size)}</b> words, by our estimate
      </p>
      <p>
        <b>{name}</b> {scale ?? 'your approximate level'}
      </p>
      <a href="#words/known">
        <b>{counts.known.toLocaleString()}</b> marked as known
      </a>
      <a href="#words/learning">
        <b>{counts.learning.toLocaleString()}</b> being learned
      </a>
    </div>
  );
}

function Vocabulary({ language }: { language: LanguageChoice }): VNode {
  const { value: overview, error, reload } = useReply(() => send('model.overview', { language: language.code }), []);
  const [open, setOpen] = useState<'test' | 'check'>();
  if (!overview) return <p class={error ? 'error' : 'muted'}>{error ?? 'Counting your words…'}</p>;
  const { bands, listed, placedAt, predicts } = overview;
  const close = (): void => (setOpen(undefined), reload());
  const ranks = (end: number, place: number): string =>
    `${((bands[place - 1]?.end ?? 0) + 1).toLocaleString()}–${end.toLocaleString()}`;
  return (
    <>
      <section class="panel" aria-label={`Your ${language.name}`}>
        <Figures {...overview} />
        <div class="actions">
          <button class={placedAt ? '' : 'primary'} onClick={() => setOpen('test')}>
            {placedAt ? 'Retake the placement test' : 'Take the placement test'}
          </button>
          {predicts && <button onClick={() => setOpen('check')}>Check my model</button>}
          <span class="muted">
            {!predicts
              ? 'Prediction is off: this is your level plus your edits.'
              : placedAt && `Last tested on ${dayOf(placedAt)}.`}
          </span>
        </div>
      </section>
      <div class="charts">
        <GrowthChart history={overview.history} />
        <BandChart
          title="Known, from the commonest words down"
          bands={bands.map((band, place) => ({ ...band, label: ranks(band.end, place) }))}
        />
        {listed[0] && (
          <BandChart
            title="Known in each level's word list"
            bands={listed.map((band) => ({ ...band, label: language.levels[band.end - 1]!.label }))}
          />
        )}
      </div>
      {open === 'test' && <PlacementTest language={language} onClose={close} />}
      {open === 'check' && <ModelCheck language={language.code} onClose={close} />}
    </>
  );
}

export function VocabularyPage(): VNode {
  return <PerLanguage>{(language) => <Vocabulary language={language} />}</PerLanguage>;
}
