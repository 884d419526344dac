import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { LanguageChoice } from '../../platform/messages/settings';
import { BackupOffer } from '../exchange/backup-offer';
import '../kit/sheet.css';
import { WritingOffer } from '../writing/writing-offer';
import { LanguagePicker } from './language-picker';
import { NativeLanguage } from './native-language';
import './settings.css';
import { useSettings } from './use-settings';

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

export function Welcome({ markSample }: Props): VNode {
  const form = useSettings();
  return (
    <main class="sheet">
      <header>
        <img src="/icon/128.png" alt="" width="56" height="56" />
        <div>
          <h1>Welcome to Wordlight</h1>
          <p class="muted">
            It marks the words that you probably do not know, on any page or PDF. Everything stays on this computer.
          </p>
        </div>
      </header>
      {form.error && <p class="error">{form.error}</p>}
      <NativeLanguage form={form} />
      <LanguagePicker form={form}>
        {(language) => (
          <>
            <Sample language={language} markSample={markSample} />
            <ul class="hints">
              <li>
                <b>Rest the pointer</b> on a <mark class="new">marked</mark> word to read its meaning.
              </li>
              <li>
                <b>Click a marked word</b> if you know it. Its mark goes, everywhere.
              </li>
              <li>
                <b>Click any other word</b> to start <mark class="learning">learning</mark> it.
              </li>
            </ul>
          </>
        )}
      </LanguagePicker>
      <p>
        That is all the set-up. Open an article or a PDF and read. The Wordlight button in the toolbar shows how hard a
        text is for you, and which bookmark to read next. Shortcuts and styles are in the{' '}
        <a href="/dashboard.html#settings">settings</a>.
      </p>
      <BackupOffer />
      <WritingOffer />
    </main>
  );
}
