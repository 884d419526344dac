/** Only what the user has changed is stored, so a better default reaches everyone else. */
import * as v from 'valibot';
import type { LanguageDescriptor } from '../language/contract';
import { database } from './database';
import { putEdited } from './edit-time';

export const generalSchema = v.strictObject({
  /** What a mouse click on a word does. A tap always opens the card. */
  clickAction: v.picklist(['toggle', 'card']),
  markStyle: v.picklist(['tint', 'underline', 'strong']),
  takeOverPdfs: v.boolean(),
  /** The user's first language, in ISO 639-1. */
  nativeLanguage: v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/)),
  /** Off leaves the plain model: a level plus edits. */
  predict: v.boolean(),
});
export type GeneralSettings = v.InferOutput<typeof generalSchema>;

export const languageSchema = v.strictObject({
  learning: v.boolean(),
  level: v.pipe(v.string(), v.maxLength(32)),
  /** The new-word density that the user wants to read at. */
  target: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
});
export type LanguageSettings = v.InferOutput<typeof languageSchema>;

const generalDefaults = (): GeneralSettings => ({
  clickAction: 'toggle',
  markStyle: 'tint',
  takeOverPdfs: true,
  nativeLanguage: navigator.language.split('-')[0]!,
  predict: true,
});
const DEFAULT_TARGET = 0.05;

async function read<Values extends object>(scope: string, defaults: Values): Promise<Values> {
  const rows = await database.settings.where({ scope }).toArray();
  return { ...defaults, ...Object.fromEntries(rows.map((row) => [row.name, row.value])) };
}

async function write(scope: string, values: object): Promise<void> {
  await putEdited(
    database.settings,
    Object.entries(values).map(([name, value]) => ({ scope, name, value })),
  );
}

export function loadGeneralSettings(): Promise<GeneralSettings> {
  return read('', generalDefaults());
}

export function saveGeneralSettings(changes: Partial<GeneralSettings>): Promise<void> {
  return write('', changes);
}

export async function loadLanguageSettings(descriptor: LanguageDescriptor): Promise<LanguageSettings> {
  const { code, levels, defaultLevel, learnedByDefault } = descriptor;
  const settings = await read(`language:${code}`, {
    learning: learnedByDefault,
    level: defaultLevel,
    target: DEFAULT_TARGET,
  });
  // A backup can be edited by hand.
  return levels.some(({ id }) => id === settings.level) ? settings : { ...settings, level: defaultLevel };
}

export function saveLanguageSettings(code: string, changes: Partial<LanguageSettings>): Promise<void> {
  return write(`language:${code}`, changes);
}

export async function loadSiteSwitch(host: string): Promise<boolean> {
  return (await read(`site:${host}`, { on: true })).on;
}

export function saveSiteSwitch(host: string, on: boolean): Promise<void> {
  return write(`site:${host}`, { on });
}
