/** Builds each language's pack into public/packs, unless nothing that it is made from has changed. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { PackFiles } from '../lib/language/contract';
import { TRAITS_FOLDER } from '../lib/language/traits';
import { languageCodes, LANGUAGES_FOLDER, PACKS_FOLDER, ROOT } from './packs/library';

function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile());
}

/** The module and all that it imports from this project. */
function sourcesOf(module: string, found = new Set<string>()): Set<string> {
  if (found.has(module) || !existsSync(module)) return found;
  found.add(module);
  for (const [, path] of readFileSync(module, 'utf8').matchAll(/from '(\.[^']+)'/g)) {
    sourcesOf(join(dirname(module), `${path}.ts`), found);
  }
  return found;
}

/** Covers the builder's code, its data, and the versions of the packages that its code names. */
function fingerprintOf(builder: string, code: string): string {
  const sources = [...sourcesOf(builder)].map((path) => readFileSync(path, 'utf8')).join();
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const named = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).filter((name) =>
    sources.includes(name),
  );
  const digest = createHash('sha256').update(sources + named.map((name) => packages[`node_modules/${name}`].version));
  for (const path of filesUnder(join(ROOT, 'data', code))) digest.update(readFileSync(path));
  return digest.digest('hex');
}

async function buildPack(code: string, builder: string, fingerprint: string): Promise<void> {
  const folder = join(PACKS_FOLDER, code);
  const stamp = join(folder, 'fingerprint.txt');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;

  // Standard output belongs to the probe's replies.
  console.error(`Building the "${code}" pack`);
  const { build }: { build(): Promise<PackFiles> } = await import(pathToFileURL(builder).href);
  const files = await build();
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  writeFileSync(stamp, fingerprint);
}

// The traits compare the languages, so they are built last, and again whenever one of them is.
const traitsBuilder = join(ROOT, 'scripts/packs/traits/builder.ts');
const traitsDigest = createHash('sha256').update(fingerprintOf(traitsBuilder, TRAITS_FOLDER));
for (const code of languageCodes()) {
  const builder = join(LANGUAGES_FOLDER, code, 'pack-builder.ts');
  const fingerprint = fingerprintOf(builder, code);
  await buildPack(code, builder, fingerprint);
  traitsDigest.update(fingerprint);
  for (const path of filesUnder(dirname(builder)))
    if (path.includes('difficulty.')) traitsDigest.update(readFileSync(path));
}
await buildPack(TRAITS_FOLDER, traitsBuilder, traitsDigest.digest('hex'));
