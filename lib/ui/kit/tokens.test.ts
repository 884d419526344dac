import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const css = readFileSync(new URL('./tokens.css', import.meta.url), 'utf8');
const SURFACES = ['paper', 'surface', 'sunken'];

function luminance(channels) {
  const [red, green, blue] = channels.map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG 2's ratio. */
function contrast(...colours) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

describe.each(['light', 'dark'])('in the %s scheme', (scheme) => {
  function colour(name) {
    const hex = css.match(`--${name}: light-dark\\(#(?<light>\\w+), #(?<dark>\\w+)\\)`).groups[scheme];
    return [...Buffer.from(hex, 'hex')];
  }

  test.each(['ink', 'muted', 'accent', 'new', 'learning', 'good', 'danger'])('%s reads on every surface', (text) => {
    for (const surface of SURFACES) expect(contrast(colour(text), colour(surface)), surface).toBeGreaterThan(4.5);
  });

  test('a primary button reads, and the edge of a field shows on every surface', () => {
    expect(contrast(colour('on-accent'), colour('accent'))).toBeGreaterThan(4.5);
    for (const surface of SURFACES) expect(contrast(colour('edge'), colour(surface)), surface).toBeGreaterThan(3);
  });

  test.each(['new-wash', 'learning-wash'])('ink reads through %s', (wash) => {
    const [, ...values] = css.match(`--${wash}: rgb\\((\\d+) (\\d+) (\\d+) / ([\\d.]+)`).map(Number);
    for (const surface of SURFACES) {
      const mixed = colour(surface).map((below, at) => below + (values[at] - below) * values[3]);
      expect(contrast(colour('ink'), mixed), surface).toBeGreaterThan(4.5);
    }
  });
});
