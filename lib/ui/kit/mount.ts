import { render, type VNode } from 'preact';
import { locale } from '../../i18n/messages';
import './page.css';

/** Draws one of the extension's own pages. Its language decides the screen reader's voice and the Chinese font. */
export function mount(page: VNode): void {
  document.documentElement.lang = locale();
  render(page, document.body);
}
