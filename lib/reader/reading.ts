import { type ReadonlySignal, signal } from '@preact/signals';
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
  title: ReadonlySignal<string>;
  search: Search;
  printing: Printing;
  words: Words;
}

export function startReading(opened: OpenDocument, container: HTMLDivElement): Reading {
  const view = createView(opened, container);
  const reading = {
    view,
    title: signal(view.name),
    search: new Search(view),
    printing: new Printing(view),
    words: startWords(view),
  };
  void takePosition(view);
  listenToKeys(view, reading.search, reading.printing);
  listenToZoomGestures(view);
  followFragments(view);
  guardFormEntries(view);
  reportReading(view, reading.words.document);
  void statedTitleOf(view.pdf).then((title = view.name) => showTitle(view, (reading.title.value = title)));
  // An embedded PDF must not take the keyboard from its page.
  if (!view.source.stream?.embedded) container.focus();
  return reading;
}
