import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import type { Reading } from '../reading';
import type { View } from '../viewing/view';
import { SearchBar } from './search-bar';

function Warning({ text, view }: { text: string; view: View }): VNode | null {
  const dismissed = useSignal(false);
  function dismiss(): void {
    dismissed.value = true;
    view.viewer.container.focus();
  }
  return dismissed.value ? null : (
    <p class="banner" role="status">
      {text} <button onClick={dismiss}>{t('common.close')}</button>
    </p>
  );
}

/** The strips between the toolbar and the pages. */
export function Banners({ reading: { view, search, printing, words } }: { reading: Reading }): VNode {
  const { outcome } = words.document.lists.value;
  const page = view.damagedPage.value;
  const warnings = [
    view.truncated && t('reader.document.truncated'),
    page && t('reader.document.damaged-page', { page }),
    outcome && 'problem' in outcome && outcome.problem.kind === 'no-text' && t('reader.document.no-text'),
  ];
  function cancelPrinting(): void {
    printing.cancel();
    view.viewer.container.focus();
  }
  return (
    <div class="banners">
      {search.open.value && <SearchBar search={search} />}
      {warnings.map((text) => (text ? <Warning key={text} text={text} view={view} /> : null))}
      {printing.prepared.value !== undefined && (
        <p class="banner" role="status">
          <label class="actions">
            {t('reader.printing.preparing')} <progress max={view.pdf.numPages} value={printing.prepared.value} />
          </label>
          <button onClick={cancelPrinting}>{t('common.cancel')}</button>
        </p>
      )}
    </div>
  );
}
