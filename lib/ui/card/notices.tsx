import { render } from 'preact';
import { raise } from './host';
import { NoticeView, type ShownNotice } from './notice';

const NOTICE_MS = 7000;
const RECHECK_MS = 1000;

/** Returns a function that shows a notice in the popover, or without one clears it. A notice in use stays. */
export function noticesIn(root: ShadowRoot, popover: HTMLElement): (notice?: ShownNotice) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function expire(): void {
    if (popover.matches(':hover, :focus-within')) timer = setTimeout(expire, RECHECK_MS);
    else show();
  }

  function show(notice?: ShownNotice): void {
    clearTimeout(timer);
    if (popover.matches(':focus-within')) root.querySelector<HTMLElement>('.card:popover-open')?.focus();
    render(null, popover);
    if (!notice) return void (popover.isConnected && popover.togglePopover(false));
    raise(root, popover, { x: innerWidth / 2, y: innerHeight / 2 });
    render(<NoticeView notice={notice} onReplace={show} />, popover);
    timer = setTimeout(expire, NOTICE_MS);
  }
  return show;
}
