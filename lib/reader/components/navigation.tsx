import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { Pending } from '../../ui/kit/states';
import { useReply } from '../../ui/kit/use-reply';
import type { View } from '../viewing/view';
import { Outline } from './outline';
import { Thumbnails } from './thumbnails';
import { Views } from './views';

/** The side panel with the table of contents and the pages' pictures. */
export function Navigation({ view, onClose }: { view: View; onClose(): void }): VNode {
  const shown = useSignal<'contents' | 'pages'>('contents');
  const panel = useRef<HTMLElement>(null);
  const outline = useReply(async () => {
    const items = (await view.pdf.getOutline()) ?? [];
    if (items.length === 0) shown.value = 'pages';
    return items;
  }, []);
  // The rest of the toolbar lies between this panel and its button.
  useLayoutEffect(() => panel.current!.focus(), []);
  const contents = outline.value ? <Outline items={outline.value} view={view} /> : <Pending reply={outline} />;
  return (
    <nav
      class="side-panel navigation"
      aria-label={t('reader.toolbar.contents')}
      tabIndex={-1}
      ref={panel}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <Views
        shown={shown}
        labels={{ contents: t('reader.navigation.contents'), pages: t('reader.navigation.pages') }}
      />
      {shown.value === 'pages' ? <Thumbnails view={view} /> : contents}
    </nav>
  );
}
