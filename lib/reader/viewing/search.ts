import { signal } from '@preact/signals';
import { t } from '../../i18n/messages';
import { FindState } from '../pdfjs';
import type { View } from './view';

interface Matches {
  current: number;
  total: number;
}

/** Search in the document, through pdf.js's find controller. */
export class Search {
  readonly open = signal(false);
  readonly query = signal('');
  readonly result = signal('');
  /** Counts the requests to search, each of which puts the caret in the field. */
  readonly requests = signal(0);

  constructor(private readonly view: View) {
    const count = ({ current, total }: Matches): string =>
      total > 0 ? t('reader.search.position', { current, total }) : '';
    view.on('updatefindmatchescount', (event: { matchesCount: Matches }) => {
      this.result.value = count(event.matchesCount);
    });
    view.on('updatefindcontrolstate', (event: { state: number; matchesCount: Matches }) => {
      this.result.value = event.state === FindState.NOT_FOUND ? t('reader.search.none') : count(event.matchesCount);
    });
    view.on('findfromurlhash', ({ query }: { query: string | string[] | null }) => {
      this.query.value = [query].flat().join(' ');
      this.show();
    });
  }

  show(): void {
    if (!this.open.value && this.query.value) this.#find('');
    this.open.value = true;
    this.requests.value++;
  }

  hide(): void {
    this.open.value = false;
    this.view.viewer.eventBus.dispatch('findbarclose', {});
    this.view.viewer.container.focus();
  }

  type(query: string): void {
    this.query.value = query;
    this.#find('');
  }

  step(direction: 1 | -1): void {
    this.open.value = true;
    this.#find('again', direction < 0);
  }

  #find(type: '' | 'again', findPrevious = false): void {
    this.view.viewer.eventBus.dispatch('find', { type, query: this.query.value, findPrevious, highlightAll: true });
  }
}
