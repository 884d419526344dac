/** The Firefox build in a stock Firefox, which Playwright cannot drive. It is headless and reaches loopback only. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';
import { FIREFOX_MANIFEST } from '../manifest';
import { onPath } from './on-path';
import { serve } from './serve';

export const BUILT_FOR_FIREFOX = join(import.meta.dirname, '../../.output/firefox-mv3');
export const GECKO: { id: string; strict_min_version: string } = FIREFOX_MANIFEST.browser_specific_settings!
  .gecko as never;

/** Firefox gives each installation a random origin, unless the profile names one. */
const HOST = '00000000-0000-4000-8000-000000000000';
export const FIREFOX_ORIGIN = `moz-extension://${HOST}`;

const USUAL_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/** The Firefox that FIREFOX names, or an installed one. */
export function findFirefox(): string | undefined {
  return process.env.FIREFOX ?? [...onPath('firefox-esr', 'firefox'), ...USUAL_PLACES].find((path) => existsSync(path));
}

export async function launchFirefox(prefs: Record<string, unknown> = {}): Promise<Browser> {
  // All but loopback goes to this proxy, which refuses it.
  const refuser = await serve((_request, response) => response.writeHead(403).end());
  const port = Number(new URL(refuser.origin).port);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    // For the extension's own pages and the browser's window.
    args: ['--remote-allow-system-access', '--width=1280', '--height=985'],
    defaultViewport: null,
    extraPrefsFirefox: {
      'extensions.webextensions.uuids': JSON.stringify({ [GECKO.id]: HOST }),
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
      'network.proxy.allow_bypass': false,
      'network.proxy.failover_direct': false,
      'network.dns.disabled': true,
      ...prefs,
    },
  });
  browser.process()!.once('exit', refuser.close);
  await browser.installExtension(BUILT_FOR_FIREFOX);
  return browser;
}
