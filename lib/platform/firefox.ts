import type { Browser } from 'webextension-polyfill';
import { browser } from 'wxt/browser';

/** The extension API with Firefox's types, for what Chrome lacks. */
export const firefox = browser as unknown as Browser;
