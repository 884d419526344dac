import { send } from '../../platform/send';
import type { Position } from '../../store/positions';
import type { Place } from './links';
import type { View } from './view';

const SAVE_DELAY_MS = 400;

function keepSaving(view: View, fingerprint: string): void {
  let unsaved: Position | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function save(): void {
    if (unsaved) void send('reader.savePosition', { fingerprint, position: unsaved });
    unsaved = undefined;
  }
  view.on('updateviewarea', ({ location }: { location: Place & Pick<Position, 'rotation'> }) => {
    const { pageNumber, left, top, rotation } = location;
    unsaved = { pageNumber, left, top, rotation, zoom: String(view.viewer.currentScaleValue) };
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_DELAY_MS);
  });
  addEventListener('pagehide', save, { signal: view.closed });
}

/**
 * Starts where the address points, or else where the user stopped last time. An embedded PDF starts where its page
 * wants it to, and leaves the remembered position alone.
 */
export async function takePosition(view: View): Promise<void> {
  const { viewer, links, source, pdf } = view;
  const fingerprint = pdf.fingerprints[0]!;
  const remembered = source.stream?.embedded ? undefined : send('reader.position', { fingerprint });
  await new Promise<void>((resolve) =>
    view.on('pagesinit', () => {
      // In this order, since setting the scale starts to draw the page that is then in view.
      links.followFragment(source.url);
      if (!viewer.currentScaleValue) viewer.currentScaleValue = 'auto';
      resolve();
    }),
  );
  if (!remembered) return;

  // The first page does not wait for a background that may be asleep, so the user may have scrolled by now.
  const startedAt = viewer.container.scrollTop;
  const position = await remembered.catch(() => null);
  if (position && !URL.parse(source.url)?.hash && viewer.container.scrollTop === startedAt) {
    viewer.pagesRotation = position.rotation;
    viewer.currentScaleValue = position.zoom;
    links.goToPlace(position);
  }
  keepSaving(view, fingerprint);
}
