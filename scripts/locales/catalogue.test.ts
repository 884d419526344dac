import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { browserMessages, DEFAULT_LOCALE, LOCALES, messagesOf } from './catalogue';

async function placeholdersOf(locale) {
  const messages = await messagesOf(locale);
  return Object.fromEntries(
    messages.map(({ key, namedSubstitutions }) => [key.join('.'), namedSubstitutions.toSorted()]),
  );
}

test.each(LOCALES.filter((locale) => locale !== DEFAULT_LOCALE))(
  '%s has every message, with the same placeholders',
  async (locale) => expect(await placeholdersOf(locale)).toEqual(await placeholdersOf(DEFAULT_LOCALE)),
);

test.each(LOCALES)('a browser reads each message of %s as it is written', async (locale) => {
  const messages = Object.entries(await browserMessages(locale));
  // Names are compared without case, and a dollar sign starts a substitution.
  expect(new Set(messages.map(([name]) => name.toLowerCase())).size).toBe((await messagesOf(locale)).length);
  expect(messages.filter(([name, { message }]) => /\W/.test(name) || message.includes('$'))).toEqual([]);
});

test('the source names every message, in full or by a template', async () => {
  const source = ['lib', 'entrypoints']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .map((path) => readFileSync(path, 'utf8'))
    .join();
  const templates = [...source.matchAll(/`([a-z-]+\.[\w.-]*\$\{[^`]*)`/g)].map(([, key]) =>
    RegExp(`^${key.replace(/\$\{.*?\}/g, '.+')}$`),
  );
  const unused = (await messagesOf(DEFAULT_LOCALE))
    .map(({ key }) => key.join('.'))
    .filter((key) => !key.startsWith('manifest.') && !source.includes(`'${key}'`))
    .filter((key) => !templates.some((template) => template.test(key)));
  expect(unused).toEqual([]);
});
