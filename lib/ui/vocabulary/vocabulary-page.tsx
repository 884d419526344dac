import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayOf, languageName } from '../../i18n/formats';
import { levelName } from '../../i18n/levels';
import { number, t } from '../../i18n/messages';
import type { Overview } from '../../platform/messages/model';
import type { LanguageChoice } from '../../platform/messages/settings';
import { send } from '../../platform/send';
import { rich } from '../kit/rich';
import { Pending } from '../kit/states';
import { useReply } from '../kit/use-reply';
import { ModelCheck } from '../placement/model-check';
import { PlacementTest } from '../placement/placement-test';
import { PerLanguage } from '../settings/per-language';
import { BandChart } from './band-chart';
import { GrowthChart } from './growth-chart';
import { roughly } from './roughly';
import './vocabulary.css';

function Figures({ size, level, counts }: Overview): VNode {
  // What a level's name has in brackets goes on the line below.
  const [name, scale] = levelName(level).split(/ ?[()（）]/);
  return (
    <div class="figures">
      <p>{rich('vocabulary.size', { size: <b>{roughly(size)}</b> })}</p>
      <p>
        <b>{name}</b> {scale ?? t('vocabulary.level')}
      </p>
      <a href="#words/known">{rich('vocabulary.known', { figure: <b>{number(counts.known)}</b> })}</a>
      <a href="#words/learning">{rich('vocabulary.learning', { figure: <b>{number(counts.learning)}</b> })}</a>
    </div>
  );
}

function Vocabulary({ language }: { language: LanguageChoice }): VNode {
  const reply = useReply(() => send('model.overview', { language: language.code }), []);
  const { value: overview, reload } = reply;
  const [open, setOpen] = useState<'test' | 'check'>();
  if (!overview) return <Pending reply={reply} label={t('vocabulary.counting')} />;
  const { bands, listed, placedAt, predicts } = overview;
  const close = (): void => (setOpen(undefined), reload());
  const ranks = (end: number, place: number): string => `${number((bands[place - 1]?.end ?? 0) + 1)}–${number(end)}`;
  return (
    <>
      <section class="panel" aria-label={t('vocabulary.yours', { language: languageName(language.code) })}>
        <Figures {...overview} />
        {predicts && <p class="muted small">{t('vocabulary.basis', { core: roughly(overview.core) })}</p>}
        <div class="actions">
          <button class={placedAt ? '' : 'primary'} onClick={() => setOpen('test')}>
            {t(placedAt ? 'vocabulary.retest' : 'vocabulary.test')}
          </button>
          {predicts && <button onClick={() => setOpen('check')}>{t('placement.check.title')}</button>}
          <span class="muted">
            {!predicts ? t('vocabulary.no-prediction') : placedAt && t('vocabulary.tested', { day: dayOf(placedAt) })}
          </span>
        </div>
      </section>
      <div class="charts">
        <GrowthChart history={overview.history} />
        <BandChart
          title={t('vocabulary.bands.by-rank')}
          bands={bands.map((band, place) => ({ ...band, label: ranks(band.end, place) }))}
        />
        {listed[0] && (
          <BandChart
            title={t('vocabulary.bands.by-level')}
            bands={listed.map((band) => ({ ...band, label: levelName(language.levels[band.end - 1]!) }))}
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
