import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { OpenDocument } from '../opening/opening';
import { type Reading, startReading } from '../reading';
import { Outline } from './outline';
import { SearchBar } from './search-bar';
import { Toolbar } from './toolbar';
import { NoTextBanner, useWordsPanelSwitch, WordsButton } from './words-status';
import { WordsPanel } from './words-panel';

interface Props {
  opened: OpenDocument;
  onFile(file: File): void;
}

function Controls({ reading, onFile }: { reading: Reading } & Pick<Props, 'onFile'>): VNode {
  const { view, search, printing, words } = reading;
  const wordsOpen = useWordsPanelSwitch(view);
  const outlineOpen = useSignal(false);
  const cameFrom = view.links.trail.value.at(-1);
  return (
    <>
      <Toolbar reading={reading} outlineOpen={outlineOpen} onFile={onFile}>
        <WordsButton words={words} open={wordsOpen} />
      </Toolbar>
      <div class="banners">
        {search.open.value && <SearchBar search={search} />}
        {view.truncated && <p role="status">This file is incomplete: its end is missing, so some pages may be too.</p>}
        <NoTextBanner words={words} />
        {printing.prepared.value !== undefined && (
          <p role="status">
            Preparing to print <progress max={view.pdf.numPages} value={printing.prepared.value} />
            <button onClick={() => printing.cancel()}>Cancel</button>
          </p>
        )}
      </div>
      {outlineOpen.value && <Outline view={view} />}
      {wordsOpen.value && <WordsPanel view={view} words={words} />}
      {cameFrom && (
        <button class="go-back" onClick={() => view.links.goBack()}>
          ← Back to page {cameFrom.pageNumber}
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
