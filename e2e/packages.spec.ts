/** What the stores check, on the two built folders. */
import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { BUILT_FOR_FIREFOX } from '../scripts/browser/firefox';
import { BUILT_EXTENSION } from '../scripts/browser/launch';
import { LOCALES } from '../scripts/locales/catalogue';

const jsonIn = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

test("Mozilla's linter finds no errors", () => {
  test.slow();
  const linter = createRequire(import.meta.url).resolve('addons-linter/bin/addons-linter');
  const { stdout } = spawnSync(process.execPath, [linter, BUILT_FOR_FIREFOX, '--output', 'json'], { encoding: 'utf8' });
  const { errors, warnings } = JSON.parse(stdout);
  expect(errors).toEqual([]);
  // Preact, Readability and pdf.js set innerHTML or import by a variable. docs/browsers.md has each.
  expect(warnings.filter(({ code }) => code !== 'UNSAFE_VAR_ASSIGNMENT')).toEqual([]);
});

test('the privacy page explains the permissions that are asked for, and no others', () => {
  const [, table] = readFileSync(join(import.meta.dirname, '../docs/privacy.md'), 'utf8').split('## Permissions');
  const explained = [...table.matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name);
  const asked = [BUILT_EXTENSION, BUILT_FOR_FIREFOX].flatMap((folder) => jsonIn(folder, 'manifest.json').permissions);
  expect(new Set(explained)).toEqual(new Set(asked));
});

for (const [browser, folder] of Object.entries({ Chrome: BUILT_EXTENSION, Firefox: BUILT_FOR_FIREFOX })) {
  test(`the ${browser} package is closed to sites, light on pages, and described in each language`, () => {
    const manifest = jsonIn(folder, 'manifest.json');
    expect(manifest.web_accessible_resources).toBeUndefined();
    expect(statSync(join(folder, manifest.content_scripts[0].js[0])).size).toBeLessThan(60_000);
    for (const locale of LOCALES) {
      const messages = jsonIn(folder, '_locales', locale, 'messages.json');
      expect(messages.manifest_description.message.length).toBeLessThanOrEqual(132);
      for (const [, name] of JSON.stringify(manifest).matchAll(/__MSG_(\w+?)__/g))
        expect(messages).toHaveProperty(name);
    }
  });
}
