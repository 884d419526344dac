import { type Signal, signal } from '@preact/signals';
import { t } from '../i18n/messages';
import { causeOf } from '../platform/send';
import { statedTitleOf } from '../sources/pdf/title';
import type { OpenDocument } from './opening/opening';
import { reportReading } from './reading-list';
import { startWords, type Words } from './words/words';
import { listenToKeys, listenToZoomGestures } from './viewing/input';
import { takePosition } from './viewing/position';
import { Printing } from './viewing/printing';
import { guardFormEntries } from './viewing/saving';
import { Search } from './viewing/search';
import { followFragments, showTitle } from './viewing/tab';
import { createView, type View } from './viewing/view';

/** A document on the screen, and the tools that work on it. */
export interface Reading {
  view: View;
  title: Signal<string>;
  search: Search;
  printing: Printing;
  words: Words;
  /** Tells the user how something that they asked for ended: with its sentence, if it has one, or its failure. */
  attempt(action: Promise<string | void>): void;
}

export function startReading(opened: OpenDocument, container: HTMLDivElement): Reading {
  const view = createView(opened, container);
  const words = startWords(view);
  const reading: Reading = {
    view,
    title: signal(view.name),
    search: new Search(view),
    printing: new Printing(view),
    words,
    attempt: (action) =>
      void action.then(
        (text) => text && words.notify({ text }),
        (error) => words.notify({ failed: true, text: t('common.failed', { cause: causeOf(error) }) }),
      ),
  };
  void takePosition(view);
  listenToKeys(reading);
  listenToZoomGestures(view);
  followFragments(view);
  guardFormEntries(view);
  reportReading(view, words.document);
  void statedTitleOf(view.pdf).then((title = view.name) => showTitle(view, (reading.title.value = title)));
  // An embedded PDF must not take the keyboard from its page.
  if (!view.source.stream?.embedded) container.focus();
  return reading;
}
