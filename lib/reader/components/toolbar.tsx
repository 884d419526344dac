import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../i18n/messages';
import { handOver } from '../opening/hand-over';
import { SpreadMode } from '../pdfjs';
import type { Reading } from '../reading';
import { canBeSaved, saveToReadingList } from '../reading-list';
import { rotate } from '../viewing/input';
import { download } from '../viewing/saving';
import { openDashboard } from './dashboard-link';
import { IconButton, type IconName } from './icon-button';
import { PdfPicker } from './pdf-picker';
import { PageEntry, Zoom } from './view-controls';

interface Props {
  reading: Reading;
  navigationOpen: Signal<boolean>;
  onFile(file: File): void;
  children: ComponentChildren;
}

export function Toolbar({ reading, navigationOpen, onFile, children }: Props): VNode {
  const { view, search, printing, title, attempt } = reading;
  const spreads = useSignal(false);
  /** Buttons where there is room, and entries of the menu where there is not. */
  const tools: [IconName, string, () => unknown][] = [
    ['rotate', t('reader.toolbar.rotate'), () => rotate(view, 1)],
    ['download', t('reader.toolbar.download'), () => attempt(download(view))],
    ['print', t('reader.toolbar.print'), () => attempt(printing.start())],
    ['browser', t('reader.toolbar.hand-over'), () => attempt(handOver(view.source, view.pdf))],
  ];
  async function save(): Promise<string> {
    await saveToReadingList(view, title.value);
    return t(view.source.url ? 'reader.saving.bookmarked' : 'reader.saving.copied');
  }
  function toggleSpreads(): void {
    spreads.value = !spreads.value;
    view.viewer.spreadMode = spreads.value ? SpreadMode.ODD : SpreadMode.NONE;
  }
  return (
    <header class="toolbar">
      <div>
        <IconButton
          icon="outline"
          label={t('reader.toolbar.contents')}
          aria-expanded={navigationOpen.value}
          onClick={() => (navigationOpen.value = !navigationOpen.value)}
        />
        <h1 title={title}>{title}</h1>
      </div>
      <div>
        <PageEntry view={view} />
        <Zoom view={view} />
      </div>
      <div>
        <IconButton
          icon="search"
          label={t('reader.toolbar.search')}
          aria-expanded={search.open.value}
          onClick={() => (search.open.value ? search.hide() : search.show())}
        />
        {tools.map(([icon, label, act]) => (
          <IconButton class="when-wide" icon={icon} label={label} onClick={act} />
        ))}
        <IconButton icon="more" label={t('reader.toolbar.more')} popovertarget="more" />
        <div id="more" popover="auto" onClick={(event) => event.currentTarget.hidePopover()}>
          {tools.map(([, label, act]) => (
            <button class="when-narrow" onClick={act}>
              {label}
            </button>
          ))}
          {canBeSaved(view) && <button onClick={() => attempt(save())}>{t('reader.toolbar.save')}</button>}
          <button onClick={toggleSpreads}>
            {t(spreads.value ? 'reader.toolbar.one-page' : 'reader.toolbar.two-pages')}
          </button>
          {document.fullscreenEnabled && (
            <button onClick={() => attempt(document.documentElement.requestFullscreen())}>
              {t('reader.toolbar.full-screen')}
            </button>
          )}
          {window === top && <PdfPicker label={t('reader.toolbar.open-another')} onFile={onFile} />}
          <button onClick={() => openDashboard('settings')}>{t('reader.toolbar.dashboard')}</button>
        </div>
        {children}
      </div>
    </header>
  );
}
