/** Whether a person can see an element's text. A site can read our marks, so hidden text must never get any. */

const MIN_OPACITY = 0.1;
const MIN_FONT_PX = 6;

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
  // A positioned element may lie over anything, such as a picture.
  return style.position === 'static' ? inherited : '';
}

export function isLegible(style: CSSStyleDeclaration, backdrop: string): boolean {
  if (style.visibility !== 'visible' || parseFloat(style.fontSize) < MIN_FONT_PX) return false;
  const ink = style.webkitTextFillColor;
  // Headings filled with a gradient have transparent ink.
  if (alphaOf(ink) < MIN_OPACITY) return style.backgroundClip === 'text' && style.backgroundImage !== 'none';
  return ink !== backdrop;
}
