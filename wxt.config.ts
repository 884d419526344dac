import { defineConfig } from 'wxt';
import { firefoxHighlights } from './scripts/firefox-highlights';
import { licencesFile, noteBundledPackages } from './scripts/licences';
import { localeFiles, messageTypes } from './scripts/locales/catalogue';
import { CHROME_MANIFEST, FIREFOX_MANIFEST } from './scripts/manifest';
import { pdfjsAssets } from './scripts/pdfjs-assets';

export default defineConfig({
  modules: ['@wxt-dev/webextension-polyfill'],
  // Explicit imports let the linter enforce the layers.
  imports: false,
  manifestVersion: 3,
  manifest: ({ browser }) => (browser === 'firefox' ? FIREFOX_MANIFEST : CHROME_MANIFEST),
  vite: ({ browser }) => ({
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    css: { postcss: { plugins: browser === 'firefox' ? [firefoxHighlights] : [] } },
    plugins: [noteBundledPackages],
  }),
  hooks: {
    'prepare:types': async (_wxt, entries) => void entries.push(await messageTypes()),
    async 'build:publicAssets'(_wxt, files) {
      // A pack's fingerprint only tells the next build whether to make it again, and differs between checkouts.
      const shipped = files.splice(0).filter(({ relativeDest }) => !relativeDest.endsWith('fingerprint.txt'));
      files.push(...shipped, ...pdfjsAssets(), ...(await localeFiles()), licencesFile());
    },
    // Only a user's style sheet reaches into shadow trees.
    'build:manifestGenerated': ({ config }, { content_scripts = [] }) => {
      if (config.browser === 'firefox') Object.assign(content_scripts[0]!, { css_origin: 'user' });
    },
  },
  zip: {
    // All that `npm run build` reads, and nothing that it or a browser wrote.
    includeSources: ['{data,docs,entrypoints,lib,locales,public,scripts}/**', '*.{js,json,md,ts}', 'LICENSE'],
    excludeSources: ['public/packs/**'],
  },
});
