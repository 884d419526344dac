import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const LOOKS = [
  { colorScheme: 'light', width: 1280 },
  { colorScheme: 'dark', width: 360 },
];

/** What is on screen has no axe violations and fits the window: light and wide, then dark and narrow. */
export async function expectSoundDesign(page, { exclude = [] } = {}) {
  const before = page.viewportSize();
  for (const { colorScheme, width } of LOOKS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: before.height });
    // The other mode finishes in a new tab, which takes the focus and ends any hover.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    for (const selector of exclude) axe.exclude(selector);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
    expect(found, `${colorScheme}, ${width} px`).toEqual([]);
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(before);
}
