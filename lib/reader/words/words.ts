import { keepMarked } from '../../marking/keep-marked';
import { type Overlay, OverlayLink } from '../../marking/overlay-link';
import { listen } from '../../platform/listen';
import type { PdfText } from '../../sources/pdf/contract';
import { readPdfText } from '../../sources/pdf/pdf-text';
import { wholeTextOf } from '../../sources/pdf/whole-text';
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

/** The card's code is not needed for the first marks. */
function lazyOverlay({ pace, closed }: View): Overlay {
  const overlay = pace.firstPageShown.then(async () => (await import('../../ui/card/overlay')).createOverlay(closed));
  return async (request) => (await overlay)(request);
}

export function startWords(view: View): Words {
  const { pdf, closed, source } = view;
  const text = readPdfText(pdf);
  const surface = new PdfSurface(view, text);
  const overlay = new OverlayLink(lazyOverlay(view), closed);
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
      'text.read': () => (source.stream?.embedded ? undefined : wholeTextOf(pdf)),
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
