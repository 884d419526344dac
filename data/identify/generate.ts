/**
 * Writes profiles.json from wordfreq's lists.
 * Usage: npx tsx data/identify/generate.ts FOLDER, where FOLDER is wordfreq/data of wordfreq 3.1.1.
 */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { decode } from '@msgpack/msgpack';
import { Converter } from 'opencc-js';
import { scriptOf, TIER_WEIGHT, traitsOf, UNITS, type Profiles } from '../../lib/language/identify/features';

/** wordfreq's codes that are not ISO 639-1 or that pages seldom use. */
const CODES: Record<string, string> = { fil: 'tl', sh: 'hr', nb: 'no' };
/** The share of running words that is assumed for a word, or a trait, that a profile leaves out. */
const WORD_FLOOR = 1e-4;
const TRAIT_FLOOR = 1e-3;
/** Traits of one word overlap, and rare words are often borrowed. */
const TRAIT_DISCOUNT = 0.7;
/** Keeps the ratio of two rare characters from counting. */
const CHARACTER_FLOOR = 1e-5;

const folder = process.argv[2]!;
const unpack = (file: string): unknown => decode(gunzipSync(readFileSync(join(folder, file))));
const add = (shares: Map<string, number>, key: string, share: number): unknown =>
  shares.set(key, (shares.get(key) ?? 0) + share);

function readShares(file: string): Map<string, number> {
  const [, ...buckets] = unpack(file) as [unknown, ...string[][]];
  const shares = new Map<string, number>();
  buckets.forEach((forms, bucket) => {
    for (const unit of forms.join(' ').match(UNITS) ?? []) add(shares, unit, 10 ** (-bucket / 100));
  });
  return shares;
}

function weighWords(shares: Map<string, number>): [string, number][] {
  const traits = new Map<string, number>();
  for (const [word, share] of shares) {
    if (share < 3 * WORD_FLOOR) for (const trait of traitsOf(word)) add(traits, trait, share);
  }
  return [
    ...[...shares].map(([word, share]): [string, number] => [word, Math.log10(share / WORD_FLOOR)]),
    ...[...traits].map(([trait, share]): [string, number] => [trait, TRAIT_DISCOUNT * Math.log10(share / TRAIT_FLOOR)]),
  ];
}

/** Two languages share most Han characters, so only those that one of them uses far more are evidence. */
function weighCharacters(shares: Map<string, number>, rival: Map<string, number>): [string, number][] {
  return [...shares]
    .filter(([character]) => scriptOf(character) === 'Han')
    .map(([character, share]) => [
      character,
      Math.log10(share / ((rival.get(character) ?? 0) + CHARACTER_FLOOR)) - 0.4,
    ]);
}

function tiersOf(weights: [string, number][]): string[] {
  const tiers: string[][] = [];
  for (const [feature, weight] of weights) {
    const tier = Math.round(weight / TIER_WEIGHT);
    if (tier >= 2) (tiers[tier] ??= []).push(feature);
  }
  return Array.from(tiers, (features = []) => features.join(' '));
}

const languages = new Map<string, Map<string, number>>();
for (const file of readdirSync(folder)) {
  const code = /^small_(\w+)\./.exec(file)?.[1];
  if (code) languages.set(CODES[code] ?? code, readShares(file));
}

// wordfreq's Chinese is all simplified.
const chinese = languages.get('zh')!;
const toTraditional = Converter({ from: 'cn', to: 'tw' });
for (const [character, share] of [...chinese]) {
  if (toTraditional(character) !== character) add(chinese, toTraditional(character), share);
}

const scripts = new Map<string, [string, Map<string, number>][]>();
for (const [code, shares] of languages) {
  const script = scriptOf([...shares.keys()][0]!)!;
  scripts.set(script, [...(scripts.get(script) ?? []), [code, shares]]);
}
const profiles: Profiles = {};
for (const [script, members] of scripts) {
  profiles[script] = Object.fromEntries(
    members.map(([code, shares], place) => {
      if (members.length === 1) return [code, []];
      return [code, tiersOf(script === 'Han' ? weighCharacters(shares, members[1 - place]![1]) : weighWords(shares))];
    }),
  );
}
writeFileSync(join(import.meta.dirname, 'profiles.json'), `${JSON.stringify(profiles, null, 1)}\n`);
