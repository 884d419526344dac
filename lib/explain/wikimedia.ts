/** Wikipedia's summary and Wiktionary's definitions, from Wikimedia's REST API. A request carries the word and no more. */
import * as v from 'valibot';
import type { Definition } from './imported/article';

export const SERVICES = ['Wikipedia', 'Wiktionary'] as const;
export type Service = (typeof SERVICES)[number];

export interface OnlineEntry {
  title: string;
  definitions: Definition[];
  /** The image's bytes in base 64, so that showing it loads nothing. */
  picture?: string;
}

/** The service has asked us to wait. */
export class RateLimited extends Error {
  constructor(
    service: Service,
    readonly until: number,
  ) {
    const seconds = Math.max(1, Math.ceil((until - Date.now()) / 1000));
    super(`${service} is busy. Try again in ${seconds > 90 ? `${Math.ceil(seconds / 60)} min` : `${seconds} s`}.`);
  }
}

const TIMEOUT_MS = 10_000;
/** What Wikimedia asks for when a reply has no Retry-After. */
const DEFAULT_WAIT_MS = 5000;
const MOST_PICTURE_BYTES = 400_000;
const MOST_DEFINITIONS = 4;
const PICTURE_ADDRESS = /^https:\/\/(?:upload|thumb)\.wikimedia\.org\//;

const summarySchema = v.object({
  type: v.string(),
  title: v.string(),
  extract: v.optional(v.string(), ''),
  thumbnail: v.optional(v.object({ source: v.string() })),
});
/** By language code. */
const definitionsSchema = v.record(
  v.string(),
  v.array(v.object({ partOfSpeech: v.string(), definitions: v.array(v.object({ definition: v.string() })) })),
);

const siteOf = (service: Service, language: string): string =>
  service === 'Wikipedia' ? `https://${language}.wikipedia.org` : 'https://en.wiktionary.org';
const titleOf = (word: string): string => encodeURIComponent(word.toWellFormed().replaceAll(' ', '_'));

export const pageOf = (service: Service, language: string, word: string): string =>
  `${siteOf(service, language)}/wiki/${titleOf(word)}`;
export const babelNetPageOf = (language: string, word: string): string =>
  `https://babelnet.org/search?${new URLSearchParams({ word, lang: language.toUpperCase() })}`;

function get(url: string, headers?: HeadersInit): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  // The browser's own cache would keep the words of a private window.
  return fetch(url, { headers, signal, credentials: 'omit', referrerPolicy: 'no-referrer', cache: 'no-store' });
}

/** Retry-After holds seconds or a date. */
function retryTime(header: string): number {
  return /^\d+$/.test(header) ? Date.now() + Number(header) * 1000 : Date.parse(header) || Date.now() + DEFAULT_WAIT_MS;
}

async function pictureAt(url: string | undefined): Promise<string | undefined> {
  if (!url || !PICTURE_ADDRESS.test(url)) return undefined;
  const response = await get(url);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!response.ok || bytes.length > MOST_PICTURE_BYTES) return undefined;
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

async function summaryFrom(reply: unknown): Promise<OnlineEntry | null> {
  const { type, title, extract, thumbnail } = v.parse(summarySchema, reply);
  if (type !== 'standard' || !extract.trim()) return null;
  const picture = await pictureAt(thumbnail?.source).catch(() => undefined);
  return { title, definitions: [{ kind: 'text', body: extract }], picture };
}

function definitionsFrom(reply: unknown, language: string, word: string): OnlineEntry | null {
  const definitions = (v.parse(definitionsSchema, reply)[language] ?? []).flatMap((usage): Definition[] => {
    const items = usage.definitions.flatMap(({ definition }) => (definition.trim() ? `<li>${definition}</li>` : []));
    const body = `<ol>${items.slice(0, MOST_DEFINITIONS).join('')}</ol>`;
    return items[0] ? [{ kind: 'html', label: usage.partOfSpeech.toLowerCase(), body }] : [];
  });
  return definitions[0] ? { title: word, definitions } : null;
}

/** Null when the service has nothing on the word. `language` must be the code of one of our languages. */
export async function askWikimedia(
  service: Service,
  language: string,
  word: string,
  agent: string,
): Promise<OnlineEntry | null> {
  // A title of dots would climb out of the path.
  if (!/\p{L}/u.test(word)) return null;
  const path = `/api/rest_v1/page/${service === 'Wikipedia' ? 'summary' : 'definition'}/${titleOf(word)}`;
  const response = await get(siteOf(service, language) + path, { 'Api-User-Agent': agent }).catch(() => {
    throw new Error(`${service} could not be reached. Check your connection.`);
  });
  const { status, headers } = response;
  if (status === 404 || status === 204) return null;
  if (status === 429 || status === 503) throw new RateLimited(service, retryTime(headers.get('retry-after') ?? ''));
  if (!response.ok) throw new Error(`${service} answered with error ${status}.`);
  try {
    const reply: unknown = await response.json();
    return service === 'Wikipedia' ? await summaryFrom(reply) : definitionsFrom(reply, language, word);
  } catch (cause) {
    throw new Error(`${service} sent a reply that Wordlight cannot read.`, { cause });
  }
}
