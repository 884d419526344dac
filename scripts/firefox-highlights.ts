/** Firefox does not inherit the style of a highlight, so its build states each rule for every element that it covers. */
import type { CSSOptions } from 'vite';

type Plugin = NonNullable<Exclude<CSSOptions['postcss'], string | undefined>['plugins']>[number];

function withDescendants(selector: string): string[] {
  const [, owner, highlight] = /^(.*\S)(::highlight\(.*\))$/.exec(selector) ?? [];
  if (!owner) return [selector];
  // Without an owner the rule also holds inside shadow trees.
  return owner === ':root' ? [highlight!] : [selector, `${owner} ${highlight}`];
}

export const firefoxHighlights: Plugin = {
  postcssPlugin: 'firefox-highlights',
  Once: (root) =>
    void root.walkRules(/::highlight/, (rule) => void (rule.selectors = rule.selectors.flatMap(withDescendants))),
};
