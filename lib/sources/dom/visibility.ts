/** Whether a person can see an element's text. A site can read our marks, so hidden text must never get any. */

import type { Area } from './geometry';

const MIN_LINE_PX = 5;
const MIN_LETTER_AREA = 10;
const MIN_OPACITY = 0.1;
const MIN_FONT_PX = 6;
/** Of 255, in the channel that differs most. */
const MIN_CONTRAST = 10;

function alphaOf(colour: string): number {
  const alpha = /^rgba\(.*, ([\d.]+)\)$|\/ ([\d.e-]+)\)$/.exec(colour);
  return alpha ? Number(alpha[1] ?? alpha[2]) : 1;
}

/** The opacity that an element's content ends up with, given its parent's. Zero once nothing can be made out. */
export function opacityOf(style: CSSStyleDeclaration, inherited: number): number {
  const filtered = /opacity\(([\d.]+)\)/.exec(style.filter)?.[1] ?? 1;
  const opacity = inherited * Number(style.opacity) * Number(filtered);
  return opacity < MIN_OPACITY ? 0 : opacity;
}

/** The usual ways to keep text for screen readers only. */
export function isClippedAway(style: CSSStyleDeclaration): boolean {
  return (
    /^rect\([01]px, [01]px, [01]px, [01]px\)/.test(style.getPropertyValue('clip')) ||
    /^(inset\((50|100)%\)|circle\(0(px|%)?[ )]|polygon\((0px 0px,? ?)+\))/.test(style.clipPath)
  );
}

/** The colour behind an element's content, given that behind its parent's. Empty where it cannot be told. */
export function backdropOf(style: CSSStyleDeclaration, inherited: string): string {
  if (style.backgroundImage !== 'none') return '';
  const colour = style.backgroundColor;
  if (alphaOf(colour) > 0) return colour;
  // What is positioned, or stacked in a grid, may lie over anything, such as a picture.
  return style.position === 'static' && style.display !== 'grid' ? inherited : '';
}

export function isLegible(style: CSSStyleDeclaration, backdrop: string): boolean {
  if (style.visibility !== 'visible' || parseFloat(style.fontSize) < MIN_FONT_PX) return false;
  const ink = style.webkitTextFillColor;
  // Headings filled with a gradient have transparent ink.
  if (alphaOf(ink) < MIN_OPACITY) return style.backgroundClip === 'text' && style.backgroundImage !== 'none';
  const [front, back] = [ink, backdrop].map((colour) => /^rgb\((\d+), (\d+), (\d+)\)$/.exec(colour)?.slice(1));
  return !front || !back || front.some((channel, at) => Math.abs(Number(channel) - Number(back[at])) > MIN_CONTRAST);
}

/** The colour behind a page that sets none. */
export function canvasColour(): string {
  const isPlain = window === top && getComputedStyle(document.documentElement).colorScheme === 'normal';
  return isPlain && !document.querySelector('head > meta[name=color-scheme]') && document.contentType !== 'text/plain'
    ? 'rgb(255, 255, 255)'
    : '';
}

/** False for text that a transform has squeezed until it cannot be read. */
export function isBigEnough({ top, right, bottom, left }: Area, text: string): boolean {
  const surface = (right - left) * (bottom - top);
  // Most text passes without its letters being counted.
  return (
    bottom - top >= MIN_LINE_PX &&
    (surface >= text.length * MIN_LETTER_AREA || surface >= text.replace(/\P{L}/gu, '').length * MIN_LETTER_AREA)
  );
}
