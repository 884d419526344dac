import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { onPath } from './on-path';

/** Branded Chrome and Edge are left out: they ignore --load-extension. */
const COMMANDS = ['chromium', 'chromium-browser'];

function installedChromium(): string | undefined {
  return [...onPath(...COMMANDS), chromium.executablePath()].find((path) => existsSync(path));
}

function install(): void {
  const run = (command: string, ...args: string[]): void => {
    execFileSync(command, args, {
      stdio: ['ignore', 2, 2],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  };
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    try {
      run('apt-get', 'update');
      run('apt-get', 'install', '-y', 'chromium', 'chromium-l10n');
      return;
    } catch {
      // Ubuntu has the same marker file but no such package.
    }
  }
  run(process.execPath, createRequire(import.meta.url).resolve('@playwright/test/cli'), 'install', 'chromium');
}

/** A Chromium that can load an unpacked extension: the one that CHROMIUM names, an installed one, or a new one. */
export function findChromium(): string {
  const chosen = process.env.CHROMIUM;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROMIUM is set to ${chosen}, which does not exist.`);
    return chosen;
  }
  if (!installedChromium()) install();
  const found = installedChromium();
  if (!found) throw new Error('Chromium could not be installed. Install it, or set CHROMIUM to its path.');
  return found;
}
