import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../i18n/messages';
import type { View } from '../viewing/view';
import { IconButton } from './icon-button';

const ZOOM_PRESETS = ['auto', 'page-width', 'page-fit'] as const;
const ZOOM_STEPS = [0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4];

export function PageEntry({ view }: { view: View }): VNode {
  const labels = useSignal<string[] | null>(null);
  useEffect(() => void view.pace.firstPageShown.then(async () => (labels.value = await view.pdf.getPageLabels())), []);
  const page = view.page.value;
  const label = labels.value?.[page - 1];

  function go(field: HTMLInputElement): void {
    const typed = field.value.trim();
    const wanted = /^\d+$/.test(typed) ? Number(typed) : (labels.value?.indexOf(typed) ?? -1) + 1;
    if (wanted > 0) view.viewer.currentPageNumber = Math.min(wanted, view.pdf.numPages);
    field.value = String(view.page.value);
  }
  return (
    <span class="page-entry" title={label && t('reader.toolbar.printed-as', { label })}>
      <input
        type="text"
        aria-label={t('reader.toolbar.page')}
        value={page}
        style={{ width: `${String(view.pdf.numPages).length + 2.5}ch` }}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(event) => go(event.currentTarget)}
        onKeyUp={({ key }) => key === 'Enter' && view.viewer.container.focus()}
      />
      <span class="muted">/ {view.pdf.numPages}</span>
    </span>
  );
}

export function Zoom({ view: { viewer, zoom } }: { view: View }): VNode {
  const { scale, preset } = zoom.value;
  const named = ZOOM_PRESETS.some((name) => name === preset);
  const steps = named ? ZOOM_STEPS : [...new Set([...ZOOM_STEPS, scale])].sort((a, b) => a - b);
  return (
    <span class="zoom">
      <IconButton icon="minus" label={t('reader.toolbar.zoom-out')} onClick={() => viewer.decreaseScale()} />
      <select
        aria-label={t('reader.toolbar.zoom')}
        value={named ? preset : scale}
        onChange={(event) => (viewer.currentScaleValue = event.currentTarget.value)}
      >
        {ZOOM_PRESETS.map((name) => (
          <option value={name}>{t(`reader.toolbar.preset.${name}`)}</option>
        ))}
        {steps.map((step) => (
          <option value={step}>{Math.round(step * 100)}%</option>
        ))}
      </select>
      <IconButton icon="plus" label={t('reader.toolbar.zoom-in')} onClick={() => viewer.increaseScale()} />
    </span>
  );
}
