/** Wikipedia's summary and Wiktionary's definitions, from Wikimedia's REST API. A request carries the word and no more. */
import * as v from 'valibot';
import { t } from '../i18n/messages';
import type { Entry } from '../language/contract';
import type { Definition } from './imported/article';

export const SERVICES = ['Wikipedia', 'Wiktionary'] as const;
export type Service = (typeof SERVICES)[number];

export const serviceName = (service: Service): string => t(`card.online.service.${service}`);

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
    const name = serviceName(service);
    super(
      seconds > 90
        ? t('card.online.busy-minutes', { service: name, minutes: Math.ceil(seconds / 60) })
        : t('card.online.busy-seconds', { service: name, seconds }),
    );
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
  titles: v.object({ normalized: v.string() }),
  extract: v.optional(v.string(), ''),
  thumbnail: v.optional(v.object({ source: v.string() })),
});
/** By language code. */
const definitionsSchema = v.record(
  v.string(),
  v.array(
    v.object({
      partOfSpeech: v.string(),
      language: v.optional(v.string()),
      definitions: v.array(v.object({ definition: v.string() })),
    }),
  ),
);

const siteOf = (service: Service, language: string): string =>
  service === 'Wikipedia' ? `https://${language}.wikipedia.org` : 'https://en.wiktionary.org';
const titleOf = (word: string): string => encodeURIComponent(word.toWellFormed().replaceAll(' ', '_'));

/** Wiktionary defines a Chinese word under its traditional form. The simplified form's page only points there. */
export function titleIn(service: Service, lemma: string, entry: Entry | undefined): string {
  if (service === 'Wikipedia' || !entry) return lemma;
  const fact = (wanted: string): string | undefined => entry.facts.find(({ label }) => label === wanted)?.value;
  return fact('traditional') ?? (fact('simplified') ? entry.headword : lemma);
}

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
  return bytes.toBase64();
}

async function summaryFrom(reply: unknown): Promise<OnlineEntry | null> {
  const { type, titles, extract, thumbnail } = v.parse(summarySchema, reply);
  if (type !== 'standard' || !extract.trim()) return null;
  const picture = await pictureAt(thumbnail?.source).catch(() => undefined);
  return { title: titles.normalized, definitions: [{ kind: 'text', body: extract }], picture };
}

function definitionsFrom(reply: unknown, language: string, word: string): OnlineEntry | null {
  const usages = v.parse(definitionsSchema, reply)[language] ?? [];
  // Translingual sections are filed under English, and come first: `cat` would begin as a language code.
  const own = usages.filter((usage) => usage.language !== 'Translingual');
  const definitions = (own[0] ? own : usages).flatMap((usage): Definition[] => {
    // A definition holds the list of its subsenses, and each of those then follows as a definition of its own.
    const texts = usage.definitions.map(({ definition }) => definition.split('<ol')[0]!.trim());
    const items = texts.filter(Boolean).map((text) => `<li>${text}</li>`);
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
  const name = serviceName(service);
  // The Chinese Wikipedia mixes its two scripts unless asked for one. This also keeps the browser's languages to itself.
  const accepted = `${language}-${new Intl.Locale(language).maximize().script}`;
  const sent = { 'Api-User-Agent': agent, 'Accept-Language': accepted };
  const response = await get(siteOf(service, language) + path, sent).catch(() => {
    throw new Error(t('card.online.unreachable', { service: name }));
  });
  const { status, headers } = response;
  if (status === 404 || status === 204) return null;
  if (status === 429 || status === 503) throw new RateLimited(service, retryTime(headers.get('retry-after') ?? ''));
  if (!response.ok) throw new Error(t('card.online.http-error', { service: name, status }));
  try {
    const reply: unknown = await response.json();
    return service === 'Wikipedia' ? await summaryFrom(reply) : definitionsFrom(reply, language, word);
  } catch (cause) {
    throw new Error(t('card.online.unreadable', { service: name }), { cause });
  }
}
