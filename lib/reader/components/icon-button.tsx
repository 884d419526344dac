import type { ComponentProps, VNode } from 'preact';

/** Strokes on a 20 by 20 grid. */
const ICONS = {
  outline: 'M3 5h14M6 10h11M6 15h11M3 10h.01M3 15h.01',
  up: 'M5 12.5l5-5 5 5',
  down: 'M5 7.5l5 5 5-5',
  minus: 'M4.5 10h11',
  plus: 'M4.5 10h11M10 4.5v11',
  rotate: 'M16 10.5a6 6 0 1 1-2-5l2 2M16.2 3.5v4.2H12',
  search: 'M14 9A5 5 0 1 1 4 9a5 5 0 0 1 10 0M12.8 12.8L17 17',
  download: 'M10 3v9.5M6 9l4 4 4-4M4 16.5h12',
  print: 'M6 7V3h8v4M6 14H3V7h14v7h-3M6 11.5h8V17H6z',
  browser: 'M8.5 4.5h-5v12h12v-5M12 3h5v5M17 3l-7.5 7.5',
  more: 'M10 4v1M10 9.5v1M10 15v1',
  close: 'M5 5l10 10M15 5L5 15',
};

export type IconName = keyof typeof ICONS;

export function IconButton({
  icon,
  label,
  ...rest
}: { icon: IconName; label: string } & ComponentProps<'button'>): VNode {
  return (
    <button type="button" title={label} aria-label={label} data-icon={icon} {...rest}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
