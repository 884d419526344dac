import { join } from 'node:path';
import { type BrowserContext, chromium, type Worker } from '@playwright/test';
import { findChromium } from './find-chromium';

export const BUILT_EXTENSION = join(import.meta.dirname, '../../.output/chrome-mv3');

export interface LaunchOptions {
  /** An unpacked extension's folder, or null for the bare browser. */
  extension?: string | null;
  /** A profile folder that lasts. Without one the profile is temporary. */
  profile?: string;
  /** A window with the network open, for a person. Otherwise it is headless and reaches loopback only. */
  interactive?: boolean;
  hasTouch?: boolean;
  /** The browser's own language, such as zh_CN. */
  uiLanguage?: string;
}

/** Saved pages name outside hosts, and must not reach them. */
const LOOPBACK_ONLY = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  '--no-proxy-server',
  '--disable-quic',
];

/** The address bar's own pages double the cost of a start. This replaces Playwright's list, so it repeats some of it. */
const UNUSED_FEATURES =
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,' +
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,' +
  'PaintHolding,Translate';

export async function launch(options: LaunchOptions = {}): Promise<BrowserContext> {
  const { extension = BUILT_EXTENSION, profile = '', interactive = false, hasTouch, uiLanguage } = options;
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    // Playwright's own headless mode cannot load extensions.
    headless: false,
    hasTouch,
    // Chromium on Linux takes its language from the environment alone.
    env: { ...process.env, ...(uiLanguage && { LANGUAGE: uiLanguage }) },
    viewport: interactive ? null : { width: 1280, height: 900 },
    chromiumSandbox: interactive && process.getuid?.() !== 0,
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [
      ...(interactive ? [] : ['--headless=new', '--disable-gpu', UNUSED_FEATURES, ...LOOPBACK_ONLY]),
      ...(extension ? [`--disable-extensions-except=${extension}`, `--load-extension=${extension}`] : []),
    ],
  });
  if (extension) await extensionUrl(context, '/');
  return context;
}

export async function workerOf(context: BrowserContext): Promise<Worker> {
  return context.serviceWorkers()[0] ?? context.waitForEvent('serviceworker');
}

/** Remembered, because the worker may be asleep by the time that its address is needed. */
const workerUrls = new WeakMap<BrowserContext, string>();

export async function extensionUrl(context: BrowserContext, path: string): Promise<string> {
  if (!workerUrls.has(context)) workerUrls.set(context, (await workerOf(context)).url());
  return new URL(path, workerUrls.get(context)).href;
}
