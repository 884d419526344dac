import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import 'pdfjs-dist/web/pdf_viewer.css';
import { t } from '../../i18n/messages';
import { Confirmation } from '../../ui/kit/confirmation';
import { mount } from '../../ui/kit/mount';
import { useDroppedFiles } from '../../ui/kit/use-dropped-files';
import './reader.css';
import type { Opening } from '../opening/opening';
import { hasUnsavedEntries } from '../viewing/saving';
import { DocumentScreen } from './document-screen';
import { OpeningScreen } from './opening-screen';

function Reader({ opening }: { opening: Opening }): VNode {
  const state = opening.state.value;
  const [waiting, setWaiting] = useState<File>();
  function onFile(file: File): void {
    if (state.step === 'open' && hasUnsavedEntries(state.document.pdf)) setWaiting(file);
    else opening.openFile(file);
  }
  // Under a PDF's own address a drop is left to the browser, which navigates to the file.
  const takesDrops = window === top || state.step !== 'open';
  useDroppedFiles(takesDrops ? ({ files: [file] }) => file && onFile(file) : undefined);

  if (state.step !== 'open') return <OpeningScreen state={state} onFile={onFile} />;
  return (
    <>
      <DocumentScreen key={state.document.closed} opened={state.document} onFile={onFile} />
      {waiting && (
        <Confirmation
          question={t('reader.unsaved.question', { name: waiting.name })}
          answers={[
            {
              label: t('reader.unsaved.open'),
              class: 'danger',
              onChoose: () => (setWaiting(undefined), opening.openFile(waiting)),
            },
          ]}
          onClose={() => setWaiting(undefined)}
        >
          {t('reader.unsaved.cause')}
        </Confirmation>
      )}
    </>
  );
}

export function showReader(opening: Opening): void {
  // Shown in place of the pages when the browser's own menu prints. See reader.css.
  document.body.dataset.printHint = t('reader.printing.from-menu');
  mount(<Reader opening={opening} />);
}
