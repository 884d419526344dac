import './locales/in-node';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Runs the files named `*.suite.ts` in a folder (all, or those named in `only`), each of which exports `run`. */
export async function runSuites<Options extends { data: string }>(
  folder: string,
  only: string[] | undefined,
  options: Options,
): Promise<void> {
  if (!statSync(options.data, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`Give the folder of measuring data as the first argument. "${options.data}" is not a folder.`);
  }
  const names = readdirSync(folder).flatMap((file) => /^(.+)\.suite\.ts$/.exec(file)?.[1] ?? []);
  for (const name of only ?? names) {
    if (!names.includes(name)) throw new Error(`There is no suite "${name}". Choose from ${names.join(', ')}.`);
    console.log(`\n# ${name}`);
    const suite: { run(options: Options): Promise<void> } = await import(
      pathToFileURL(join(folder, `${name}.suite.ts`)).href
    );
    await suite.run(options);
  }
}
