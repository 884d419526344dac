/** A frame cannot tell how much of it a person can see. Its parent's scan can, and tells it. */
import { listen } from '../../platform/listen';
import type { FrameIdentity } from '../../platform/messages/frames';
import { send } from '../../platform/send';
import type { FrameArea } from '../../sources/dom/screen-scan';
import { EVERYWHERE, NOWHERE } from '../../sources/dom/geometry';

const WHOLE: FrameArea = { near: EVERYWHERE, seen: EVERYWHERE };
const HIDDEN: FrameArea = { near: NOWHERE, seen: NOWHERE };

/** This frame's own area, and those of the frames that the last scan met. */
export const frameAreas = { own: WHOLE, children: new Map<Element, FrameArea>() };

export function ownIdentity(): FrameIdentity {
  const index = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window);
  return { index, width: innerWidth, height: innerHeight };
}

/** Nothing for a frame that is hidden or far from the screen. */
export function findFrame({ index, width, height }: FrameIdentity): Element | undefined {
  const frames = [...frameAreas.children.keys()] as HTMLIFrameElement[];
  if (index >= 0) return frames.find((frame) => frame.contentWindow === window[index]);
  // A frame inside a shadow root has no index, so it is told by its size.
  const alike = frames.filter(
    (frame) =>
      frame.getRootNode() !== document &&
      Math.abs(frame.clientWidth - width) + Math.abs(frame.clientHeight - height) <= 2,
  );
  return alike.find((frame) => frame.matches(':hover')) ?? alike[0];
}

export function shareAreas(children: Map<Element, FrameArea>): void {
  const before = frameAreas.children;
  frameAreas.children = children;
  const isSame = ([frame, area]: [Element, FrameArea]): boolean =>
    JSON.stringify(area) === JSON.stringify(before.get(frame));
  if (children.size !== before.size || ![...children].every(isSame))
    send('frame.childrenMoved', {}).catch(() => undefined);
}

/** Answers this frame's children, and calls `onChange` when its own area has changed. */
export function watchFrameAreas(onChange: () => void, signal: AbortSignal): void {
  async function askParent(): Promise<void> {
    if (window === top) return;
    // A parent without a script of ours gives no answer.
    const area = (await send('frame.askArea', ownIdentity()).catch(() => HIDDEN)) ?? WHOLE;
    if (JSON.stringify(area) === JSON.stringify(frameAreas.own)) return;
    frameAreas.own = area;
    onChange();
  }
  listen(
    'tab',
    {
      'parent.moved': () => void askParent(),
      'child.asksArea': (child) => frameAreas.children.get(findFrame(child)!) ?? HIDDEN,
    },
    signal,
  );
  if (window !== top) frameAreas.own = HIDDEN;
  void askParent();
}
