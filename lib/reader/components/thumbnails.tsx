import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/messages';
import type { View } from '../viewing/view';
import { moveByArrowKeys } from './arrow-keys';

/** The longer side, as in navigation.css. */
const SIZE_PX = 150;

async function pictureOf({ pdf, viewer }: View, number: number): Promise<HTMLCanvasElement> {
  const page = await pdf.getPage(number);
  const { width, height } = page.getViewport({ scale: 1 });
  const scale = (SIZE_PX * devicePixelRatio) / Math.max(width, height);
  const viewport = page.getViewport({ scale, rotation: (page.rotate + viewer.pagesRotation) % 360 });
  const canvas = Object.assign(document.createElement('canvas'), { width: viewport.width, height: viewport.height });
  await page.render({ canvas, viewport }).promise;
  page.cleanup();
  return canvas;
}

/** Draws the pictures that are in sight and drops the others, so that a book takes no more memory than a paper. */
function keepDrawn(view: View, list: HTMLElement): () => void {
  const frames = [...list.querySelectorAll('.picture')];
  const inSight = new Set<Element>();
  async function draw(frame: Element): Promise<void> {
    await view.pace.calm();
    if (!inSight.has(frame)) return;
    // A damaged page keeps its number alone.
    const picture = await pictureOf(view, frames.indexOf(frame) + 1).catch(() => '');
    if (inSight.has(frame)) frame.replaceChildren(picture);
  }
  const sight = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes) {
        inSight[isIntersecting ? 'add' : 'delete'](target);
        if (isIntersecting) void draw(target);
        else target.replaceChildren();
      }
    },
    { root: list, rootMargin: `${SIZE_PX}px` },
  );
  const redraw = (): void => inSight.forEach(draw);
  frames.forEach((frame) => sight.observe(frame));
  view.viewer.eventBus.on('rotationchanging', redraw);
  return () => {
    sight.disconnect();
    inSight.clear();
    view.viewer.eventBus.off('rotationchanging', redraw);
  };
}

function Thumbnail({ view, page }: { view: View; page: number }): VNode {
  const isCurrent = useComputed(() => view.page.value === page).value;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => void (isCurrent && button.current!.scrollIntoView({ block: 'nearest' })), [isCurrent]);
  return (
    <button
      ref={button}
      aria-label={t('reader.document.page', { page })}
      aria-current={isCurrent ? 'page' : undefined}
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => (view.viewer.currentPageNumber = page)}
    >
      <span class="picture" />
      {page}
    </button>
  );
}

export function Thumbnails({ view }: { view: View }): VNode {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => keepDrawn(view, list.current!), []);
  return (
    <div class="thumbnails" ref={list} onKeyDown={moveByArrowKeys}>
      {Array.from({ length: view.pdf.numPages }, (_, index) => (
        <Thumbnail view={view} page={index + 1} />
      ))}
    </div>
  );
}
