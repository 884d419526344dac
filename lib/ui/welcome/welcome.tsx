import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/messages';
import type { LanguageChoice } from '../../platform/messages/settings';
import { BackupOffer } from '../exchange/backup-offer';
import { rich } from '../kit/rich';
import '../kit/sheet.css';
import { StudySettings } from '../settings/study-settings';
import { useSettings } from '../settings/use-settings';
import { WritingOffer } from '../writing/writing-offer';
import './welcome.css';

interface Props {
  markSample(node: Text, language: string, signal: AbortSignal): void;
}

function Sample({ language: { code, sample }, markSample }: Props & { language: LanguageChoice }): VNode {
  const paragraph = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const controller = new AbortController();
    markSample(paragraph.current!.firstChild as Text, code, controller.signal);
    return () => controller.abort();
  }, []);
  return (
    <p class="sample" lang={code} ref={paragraph}>
      {sample}
    </p>
  );
}

function Hints(): VNode {
  return (
    <ul class="hints">
      <li>
        {rich('welcome.hover.hint', {
          action: <b>{t('welcome.hover.action')}</b>,
          mark: <mark class="new">{t('welcome.hover.mark')}</mark>,
        })}
      </li>
      <li>{rich('welcome.know.hint', { action: <b>{t('welcome.know.action')}</b> })}</li>
      <li>
        {rich('welcome.learn.hint', {
          action: <b>{t('welcome.learn.action')}</b>,
          mark: <mark class="learning">{t('welcome.learn.mark')}</mark>,
        })}
      </li>
    </ul>
  );
}

export function Welcome({ markSample }: Props): VNode {
  const form = useSettings();
  return (
    <main class="sheet">
      <header>
        <img src="/icon/128.png" alt="" width="56" height="56" />
        <div>
          <h1>{t('welcome.title')}</h1>
          <p class="muted">{t('welcome.lead')}</p>
        </div>
      </header>
      <StudySettings form={form}>
        {(language) => (
          <>
            <Sample language={language} markSample={markSample} />
            <Hints />
          </>
        )}
      </StudySettings>
      {form.settings && (
        <>
          <section class="panel">
            <h2>{t('welcome.done.title')}</h2>
            <p>
              {t('welcome.done.read')} {!import.meta.env.FIREFOX && t('welcome.done.pin')}
            </p>
            <p>
              {rich('welcome.done.more', {
                settings: <a href="/dashboard.html#settings">{t('settings.link')}</a>,
                privacy: <a href="/dashboard.html#about">{t('welcome.done.privacy')}</a>,
              })}
            </p>
            <BackupOffer />
          </section>
          <WritingOffer />
        </>
      )}
    </main>
  );
}
