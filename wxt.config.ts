import { defineConfig } from 'wxt';
import { DEFAULT_LOCALE, localeFiles, messageTypes } from './scripts/locales/catalogue';
import { pdfjsAssets } from './scripts/pdfjs-assets';

export default defineConfig({
  modules: ['@wxt-dev/webextension-polyfill'],
  // Explicit imports let the linter enforce the layers.
  imports: false,
  manifestVersion: 3,
  vite: () => ({ oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } } }),
  hooks: {
    'prepare:types': async (_wxt, entries) => void entries.push(await messageTypes()),
    'build:publicAssets': async (_wxt, files) => void files.push(...pdfjsAssets(), ...(await localeFiles())),
  },
  // docs/privacy.md gives the reason for each permission.
  manifest: {
    name: 'Wordlight',
    default_locale: DEFAULT_LOCALE,
    permissions: [
      'alarms',
      'bookmarks',
      'contextMenus',
      'declarativeNetRequestWithHostAccess',
      'downloads',
      'offscreen',
      'scripting',
      'storage',
      'tts',
      'unlimitedStorage',
      'webNavigation',
    ],
    options_ui: { page: 'dashboard.html', open_in_tab: true },
    host_permissions: ['<all_urls>'],
    content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'self'" },
    // reader.html must never be web-accessible: it fetches any address that it is given, with the user's cookies.
    mime_types_handler: { 'application/pdf': { handler_url: 'reader.html', can_embed: true } },
    commands: {
      'next-word': { suggested_key: { default: 'Alt+Shift+J' }, description: 'Go to the next marked word' },
      'previous-word': { suggested_key: { default: 'Alt+Shift+K' }, description: 'Go to the previous marked word' },
      'toggle-word': { suggested_key: { default: 'Alt+Shift+L' }, description: 'Toggle the current word' },
      'toggle-marks': {
        suggested_key: { default: 'Alt+Shift+M' },
        description: 'Switch marks off or on for this site',
      },
      // Chromium allows four suggested keys.
      'know-the-rest': { description: 'I know the rest' },
    },
  },
});
