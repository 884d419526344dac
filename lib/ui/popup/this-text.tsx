import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Browser } from 'wxt/browser';
import { languageName, percent } from '../../i18n/formats';
import { levelName } from '../../i18n/levels';
import { t } from '../../i18n/messages';
import type { Settings } from '../../platform/messages/settings';
import type { TabReading, TextReading } from '../../platform/messages/texts';
import { send } from '../../platform/send';
import { askTab } from '../../platform/tabs';
import { Select } from '../kit/fields';
import { rich } from '../kit/rich';
import { Failure, Pending } from '../kit/states';
import type { Reply } from '../kit/use-reply';
import { useTask } from '../kit/use-task';
import { DensityMeter } from '../reading-list/density-meter';
import { IWroteThis } from '../writing/i-wrote-this';
import { NoDensity } from './no-density';
import { TextDetails } from './text-details';
import './this-text.css';

interface Props {
  tab: Browser.tabs.Tab;
  reading: Reply<TabReading | undefined>;
  settings: Reply<Settings>;
  /** Whether the site is switched on. */
  marking: boolean;
  onRankLinks(): void;
}

function Figures({ value }: { value: TextReading }): VNode {
  const { nwd, target, newWords, runningWords, skippedTokens } = value;
  return (
    <>
      <p class="headline" aria-live="polite">
        {rich('popup.density', { share: <strong>{percent(nwd)}</strong> })}
        <span class={nwd <= target ? 'within' : 'harder'}>{t(nwd <= target ? 'popup.within' : 'popup.above')}</span>
      </p>
      <DensityMeter nwd={nwd} target={target} />
      <p class="note muted">{t('popup.counts', { count: newWords.length, words: runningWords })}</p>
      {skippedTokens > 0 && <p class="note muted">{t('popup.skipped', { count: skippedTokens })}</p>}
      <TextDetails reading={value} />
    </>
  );
}

export function ThisText(props: Props): VNode {
  const { tab, marking, onRankLinks } = props;
  const { value } = props.reading;
  const task = useTask();
  const [startedCode, setStartedCode] = useState<string>();
  const started = props.settings.value?.languages.find(({ code }) => code === startedCode);
  async function setLanguage(language: string, changes: { learning?: true; level?: string }): Promise<void> {
    await send('settings.setLanguage', { language, changes });
    setStartedCode(language);
    props.reading.reload();
    props.settings.reload();
  }
  const isMeasured = value && !('problem' in value);
  const isWebPage = /^https?:/.test(tab.url ?? '');
  async function knowTheRest({ frameId }: TextReading): Promise<void> {
    await askTab(tab.id!, 'marks.knowTheRest', { inReader: frameId === undefined }, frameId);
    close();
  }
  return (
    <section class={isWebPage ? 'this-text roomy' : 'this-text'} aria-label={t('popup.this-text')}>
      <div class="figures">
        {!value && <Pending reply={props.reading} label={t('popup.measuring')} />}
        {/* The figure means little until the level is right, and a language just started has only the default. */}
        {started && (
          <Select
            label={t('popup.level', { language: languageName(started.code) })}
            options={started.levels.map((level) => [level.id, levelName(level)])}
            value={started.level}
            onChoose={(level) => task.run(() => setLanguage(started.code, { level }))}
          />
        )}
        {isMeasured && <Figures value={value} />}
        {value && 'problem' in value && (
          <NoDensity
            problem={value.problem}
            tab={tab}
            task={task}
            languages={props.settings.value?.languages ?? []}
            onStart={(code) => setLanguage(code, { learning: true })}
          />
        )}
        {task.error && <Failure cause={task.error} />}
      </div>
      <p class="page-actions">
        {isWebPage && !tab.incognito && (
          <button
            class="quiet"
            aria-label={t('popup.links.rank-label')}
            title={t('popup.links.rank-hint')}
            onClick={onRankLinks}
          >
            {t('popup.links.rank')}
          </button>
        )}
        {isMeasured && marking && (
          <button
            class="quiet"
            title={t('popup.know-the-rest-hint')}
            onClick={() => task.run(() => knowTheRest(value))}
          >
            {t('popup.know-the-rest')}
          </button>
        )}
        {isMeasured && <IWroteThis tabId={tab.id!} />}
      </p>
    </section>
  );
}
