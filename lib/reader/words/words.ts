import { keepMarked } from '../../marking/keep-marked';
import { OverlayLink } from '../../marking/overlay-link';
import { listen } from '../../platform/listen';
import type { PdfText } from '../../sources/pdf/contract';
import { readPdfText } from '../../sources/pdf/pdf-text';
import { createOverlay } from '../../ui/card/overlay';
import type { View } from '../viewing/view';
import { DocumentWords } from './document-words';
import { ChosenWord } from './occurrences';
import { PdfSurface } from './pdf-surface';

/** All that Wordlight adds to a plain viewer. */
export interface Words {
  text: PdfText;
  surface: PdfSurface;
  document: DocumentWords;
  chosen: ChosenWord;
  /** Shows a notice, with its Undo. */
  notify: OverlayLink['notify'];
}

export function startWords(view: View): Words {
  const { pdf, closed, source } = view;
  const text = readPdfText(pdf);
  const surface = new PdfSurface(view, text);
  const overlay = new OverlayLink(createOverlay(closed), closed);
  keepMarked(surface, overlay, closed);

  const pacing = { pageCount: pdf.numPages, currentPage: () => view.page.peek(), calm: () => view.pace.calm(), closed };
  const document = new DocumentWords(text, pacing, () => surface.declaredLanguage());
  const refresh = (): void => void document.refresh();
  listen(
    'tab',
    {
      'marks.changed': refresh,
      'marks.outdated': refresh,
      // A tab's text is its page's, not that of a PDF embedded in it.
      'text.measure': () => (source.stream?.embedded ? undefined : document.measurement()),
    },
    closed,
  );
  return {
    text,
    surface,
    document,
    chosen: new ChosenWord(view, text, surface, document),
    notify: (notice) => overlay.notify(notice),
  };
}
