import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { causeOf } from '../../platform/send';
import { handOver } from '../opening/hand-over';
import { SpreadMode } from '../pdfjs';
import { rotate } from '../viewing/input';
import type { Reading } from '../reading';
import { canBeSaved, saveToReadingList } from '../reading-list';
import { download } from '../viewing/saving';
import type { View } from '../viewing/view';
import { IconButton, type IconName } from './icon-button';
import { pickFile } from './pick-file';

const ZOOM_PRESETS = { auto: 'Automatic', 'page-width': 'Fit width', 'page-fit': 'Fit page' };
const ZOOM_STEPS = [0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4];

function PageEntry({ view }: { view: View }): VNode {
  const labels = useSignal<string[] | null>(null);
  useEffect(() => void view.pdf.getPageLabels().then((found) => (labels.value = found)), []);
  const page = view.page.value;
  const label = labels.value?.[page - 1];

  function go(field: HTMLInputElement): void {
    const typed = field.value.trim();
    const wanted = /^\d+$/.test(typed) ? Number(typed) : (labels.value?.indexOf(typed) ?? -1) + 1;
    if (wanted > 0) view.viewer.currentPageNumber = Math.min(wanted, view.pdf.numPages);
    field.value = String(view.page.value);
    view.viewer.container.focus();
  }
  return (
    <span class="page-entry" title={label && `Printed as page ${label}`}>
      <input
        type="text"
        aria-label="Page"
        value={page}
        style={{ width: `${String(view.pdf.numPages).length + 2.5}ch` }}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(event) => go(event.currentTarget)}
      />
      <span class="muted">/ {view.pdf.numPages}</span>
    </span>
  );
}

function Zoom({ view: { viewer, zoom } }: { view: View }): VNode {
  const { scale, preset } = zoom.value;
  const named = preset && preset in ZOOM_PRESETS;
  const steps = named ? ZOOM_STEPS : [...new Set([...ZOOM_STEPS, scale])].sort((a, b) => a - b);
  return (
    <span class="zoom">
      <IconButton icon="minus" label="Zoom out" onClick={() => viewer.decreaseScale()} />
      <select
        aria-label="Zoom"
        value={named ? preset : scale}
        onChange={(event) => (viewer.currentScaleValue = event.currentTarget.value)}
      >
        {Object.entries(ZOOM_PRESETS).map(([value, label]) => (
          <option value={value}>{label}</option>
        ))}
        {steps.map((step) => (
          <option value={step}>{Math.round(step * 100)}%</option>
        ))}
      </select>
      <IconButton icon="plus" label="Zoom in" onClick={() => viewer.increaseScale()} />
    </span>
  );
}

interface Props {
  reading: Reading;
  outlineOpen: Signal<boolean>;
  onFile(file: File): void;
  children: ComponentChildren;
}

export function Toolbar({
  reading: { view, search, printing, title, words },
  outlineOpen,
  onFile,
  children,
}: Props): VNode {
  const { viewer } = view;
  /** Buttons where there is room, and entries of the menu where there is not. */
  const tools: [IconName, string, () => unknown][] = [
    ['rotate', 'Rotate', () => rotate(view, 1)],
    ['download', 'Download', () => download(view)],
    ['print', 'Print', () => printing.start()],
    ['browser', 'Open in the browser’s viewer', () => handOver(view.source, view.pdf)],
  ];
  function save(): void {
    const saved = view.source.url ? 'Bookmarked, and in your reading list.' : 'A copy is in your reading list.';
    saveToReadingList(view, title.value).then(
      () => words.notify({ text: saved }),
      (error) => words.notify({ text: `Not saved. ${causeOf(error)}`, failed: true }),
    );
  }
  function toggleSpreads(): void {
    viewer.spreadMode = viewer.spreadMode === SpreadMode.NONE ? SpreadMode.ODD : SpreadMode.NONE;
  }
  return (
    <header class="toolbar">
      <div>
        <IconButton
          icon="outline"
          label="Contents"
          aria-expanded={outlineOpen.value}
          onClick={() => (outlineOpen.value = !outlineOpen.value)}
        />
        <h1 title={title}>{title}</h1>
      </div>
      <div>
        <PageEntry view={view} />
        <Zoom view={view} />
      </div>
      <div>
        <IconButton icon="search" label="Search" onClick={() => (search.open.value ? search.hide() : search.show())} />
        {tools.map(([icon, label, act]) => (
          <IconButton class="when-wide" icon={icon} label={label} onClick={act} />
        ))}
        <IconButton icon="more" label="More" popovertarget="more" />
        <div id="more" popover="auto" onClick={(event) => event.currentTarget.hidePopover()}>
          {tools.map(([, label, act]) => (
            <button class="when-narrow" onClick={act}>
              {label}
            </button>
          ))}
          {canBeSaved(view) && <button onClick={save}>Save to the reading list</button>}
          <button onClick={toggleSpreads}>One or two pages across</button>
          {document.fullscreenEnabled && (
            <button onClick={() => document.documentElement.requestFullscreen()}>Full screen</button>
          )}
          {window === top && <button onClick={() => pickFile(onFile)}>Open another PDF</button>}
        </div>
        {children}
      </div>
    </header>
  );
}
