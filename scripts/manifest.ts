/** The manifest of each browser. docs/privacy.md gives the reason for every permission. */
import type { UserManifest } from 'wxt';
import { DEFAULT_LOCALE } from './locales/catalogue';

const PERMISSIONS = [
  'alarms',
  'bookmarks',
  'contextMenus',
  'downloads',
  'scripting',
  'storage',
  'unlimitedStorage',
  'webNavigation',
];

function command(name: string, key?: string): [string, object] {
  const description = `__MSG_manifest_${name.replaceAll('-', '_')}__`;
  return [name, { description, ...(key && { suggested_key: { default: `Alt+Shift+${key}` } }) }];
}

// Nothing may be web-accessible. It would let every site detect the extension, and reader.html fetches any address
// that it is given, with the user's cookies.
const SHARED: UserManifest = {
  name: 'Wordlight',
  description: '__MSG_manifest_description__',
  default_locale: DEFAULT_LOCALE,
  action: { default_icon: { 16: 'icon/16.png', 32: 'icon/32.png', 48: 'icon/48.png' } },
  options_ui: { page: 'dashboard.html', open_in_tab: true },
  host_permissions: ['<all_urls>'],
  content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'self'" },
  commands: Object.fromEntries([
    command('next-word', 'J'),
    command('previous-word', 'K'),
    command('toggle-word', 'L'),
    command('toggle-marks', 'M'),
    // Chromium allows four suggested keys.
    command('know-the-rest'),
  ]),
};

export const CHROME_MANIFEST: UserManifest = {
  ...SHARED,
  // The first with mimeHandler.
  minimum_chrome_version: '151',
  permissions: [...PERMISSIONS, 'declarativeNetRequestWithHostAccess', 'offscreen', 'tts'],
  mime_types_handler: { 'application/pdf': { handler_url: 'reader.html', can_embed: true } },
};

export const FIREFOX_MANIFEST: UserManifest = {
  ...SHARED,
  // Firefox would otherwise leave the button inside its extensions menu.
  action: { ...SHARED.action, default_area: 'navbar' },
  permissions: [...PERMISSIONS, 'webRequest', 'webRequestBlocking', 'webRequestFilterResponse'],
  browser_specific_settings: {
    gecko: {
      // A user's data belongs to this id, so it must never change.
      id: '{ed69aaab-694a-4f6f-8d11-2f8fcf5463fe}',
      // The ESR that the tests run in. The one before cannot underline a highlight.
      strict_min_version: '153.0',
      data_collection_permissions: { required: ['none'], optional: ['websiteContent'] },
    },
  },
};
