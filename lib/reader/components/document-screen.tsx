import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/messages';
import type { OpenDocument } from '../opening/opening';
import { type Reading, startReading } from '../reading';
import { Banners } from './banners';
import { Navigation } from './navigation';
import { Toolbar } from './toolbar';
import { useWordsPanelSwitch, WordsButton } from './words-button';
import { WordsPanel } from './words-panel';

interface Props {
  opened: OpenDocument;
  onFile(file: File): void;
}

function Controls({ reading, onFile }: { reading: Reading } & Pick<Props, 'onFile'>): VNode {
  const { view, words } = reading;
  const wordsOpen = useWordsPanelSwitch(view);
  const navigationOpen = useSignal(false);
  const cameFrom = view.links.trail.value.at(-1);
  function closeNavigation(): void {
    navigationOpen.value = false;
    view.viewer.container.focus();
  }
  function goBack(): void {
    view.links.goBack();
    view.viewer.container.focus();
  }
  return (
    <>
      <Toolbar reading={reading} navigationOpen={navigationOpen} onFile={onFile}>
        <WordsButton words={words} open={wordsOpen} />
      </Toolbar>
      <Banners reading={reading} />
      {navigationOpen.value && <Navigation view={view} onClose={closeNavigation} />}
      {wordsOpen.value && <WordsPanel reading={reading} />}
      {cameFrom && (
        <button class="go-back" onClick={goBack}>
          ← {t('reader.navigation.back', { page: cameFrom.pageNumber })}
        </button>
      )}
    </>
  );
}

export function DocumentScreen({ opened, onFile }: Props): VNode {
  const container = useRef<HTMLDivElement>(null);
  const reading = useSignal<Reading | undefined>(undefined);
  useLayoutEffect(() => void (reading.value = startReading(opened, container.current!)), []);
  return (
    <div class="reader">
      {reading.value && <Controls reading={reading.value} onFile={onFile} />}
      <div class="pages" role="main" aria-label={opened.name} tabIndex={0} ref={container}>
        <div class="pdfViewer" />
      </div>
    </div>
  );
}
