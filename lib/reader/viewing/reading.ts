import { type ReadonlySignal, signal } from '@preact/signals';
import type { OpenDocument } from '../opening/opening';
import { listenToKeys, listenToZoomGestures } from './input';
import { Printing } from './printing';
import { guardFormEntries } from './saving';
import { Search } from './search';
import { followFragments, showTitle, titleOf } from './tab';
import { createView, type View } from './view';

/** A document on the screen, and the tools that work on it. */
export interface Reading {
  view: View;
  title: ReadonlySignal<string>;
  search: Search;
  printing: Printing;
}

export function startReading(opened: OpenDocument, container: HTMLDivElement): Reading {
  const view = createView(opened, container);
  const reading = { view, title: signal(view.name), search: new Search(view), printing: new Printing(view) };
  view.on('pagesinit', () => {
    view.viewer.currentScaleValue = 'auto';
    view.links.followFragment(view.source.url);
  });
  listenToKeys(view, reading.search, reading.printing);
  listenToZoomGestures(view);
  followFragments(view);
  guardFormEntries(view);
  void titleOf(view).then((title) => showTitle(view, (reading.title.value = title)));
  // An embedded PDF must not take the keyboard from its page.
  if (!view.source.stream?.embedded) container.focus();
  return reading;
}
