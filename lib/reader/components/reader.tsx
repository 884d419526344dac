import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import 'pdfjs-dist/web/pdf_viewer.css';
import { t } from '../../i18n/messages';
import { mount } from '../../ui/kit/mount';
import './reader.css';
import type { Opening } from '../opening/opening';
import { DocumentScreen } from './document-screen';
import { OpeningScreen } from './opening-screen';

function Reader({ opening }: { opening: Opening }): VNode {
  const state = opening.state.value;
  // Under a PDF's own address a drop is left to the browser, which navigates to the file.
  const takesDrops = window === top || state.step !== 'open';
  useEffect(() => {
    document.ondragover = document.ondrop = (event) => {
      if (!takesDrops || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (file && event.type === 'drop') opening.openFile(file);
    };
  }, [takesDrops]);

  return state.step === 'open' ? (
    <DocumentScreen key={state.document.closed} opened={state.document} onFile={opening.openFile} />
  ) : (
    <OpeningScreen state={state} onFile={opening.openFile} />
  );
}

export function showReader(opening: Opening): void {
  // Shown in place of the pages when the browser's own menu prints. See reader.css.
  document.body.dataset.printHint = t('reader.printing.from-menu');
  mount(<Reader opening={opening} />);
}
