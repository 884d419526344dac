/** Yomitan's dictionaries, versions 1 to 3. Its repository has the schemas, in ext/data/schemas. */
import * as v from 'valibot';
import { t } from '../../i18n/messages';
import type { Article, Definition, DictionaryFile, Folder } from './article';

const indexSchema = v.object({
  title: v.pipe(v.string(), v.nonEmpty()),
  format: v.optional(v.number()),
  version: v.optional(v.number()),
  sourceLanguage: v.optional(v.string()),
});
/** Term, reading and tags. Then come rules and a score, and then the definitions. */
const bankSchema = v.array(v.tupleWithRest([v.string(), v.string(), v.nullable(v.string())], v.unknown()));
const DEFINITIONS_COLUMN = 5;

const escape = (text: string): string => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Structured content without its styles, links and images. */
function toHtml(node: unknown): string {
  if (typeof node === 'string') return escape(node).replaceAll('\n', '<br>');
  if (Array.isArray(node)) return node.map(toHtml).join('');
  const { tag, content, text } = Object(node) as Record<string, unknown>;
  if (tag === 'br') return '<br>';
  const inner = content === undefined && text === undefined ? '' : toHtml(content ?? text);
  return inner && typeof tag === 'string' && /^[a-z]+$/.test(tag) ? `<${tag}>${inner}</${tag}>` : inner;
}

function definitionsOf(items: unknown[], label: string | undefined): Definition[] {
  // An inflected form gives its lemma and the rules that lead to it.
  const references = items.filter(Array.isArray).map(([lemma]): Definition => ({ kind: 'see', body: String(lemma) }));
  const glosses = items.flatMap((item) => (Array.isArray(item) ? [] : toHtml(item) || []));
  const body = glosses[1] ? `<ul><li>${glosses.join('<li>')}</ul>` : glosses[0];
  return body ? [{ kind: 'html', body, label }, ...references] : references;
}

function parse<Schema extends v.GenericSchema>(schema: Schema, folder: Folder, name: string): v.InferOutput<Schema> {
  const text = new TextDecoder().decode(folder.read(name));
  try {
    return v.parse(schema, JSON.parse(text), { abortEarly: true });
  } catch (cause) {
    throw new Error(
      t('dictionaries.error.not-yomitan', { file: name, fault: (cause as Error).message.slice(0, 200) }),
      { cause },
    );
  }
}

export function readYomitan(folder: Folder, indexName: string): DictionaryFile {
  const { title, format, version = format, sourceLanguage } = parse(indexSchema, folder, indexName);
  if (!version || version > 3) throw new Error(t('dictionaries.error.version', { title, version: version ?? '?' }));
  const banks = folder.names
    .filter((name) => name.replace(/term_bank_\d+\.json$/, 'index.json') === indexName && name !== indexName)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  if (!banks[0]) throw new Error(t('dictionaries.error.no-terms', { title }));

  function* batches(): DictionaryFile['batches'] {
    for (const [at, bank] of banks.entries()) {
      const articles = parse(bankSchema, folder, bank).flatMap((row): Article[] => {
        const [headword, reading, tags] = row;
        const items = version === 1 ? row.slice(DEFINITIONS_COLUMN) : row[DEFINITIONS_COLUMN];
        if (!Array.isArray(items)) throw new Error(t('dictionaries.error.no-list', { file: bank, headword }));
        const label = [reading !== headword && reading, tags].filter(Boolean).join(' · ') || undefined;
        return definitionsOf(items, label).map((definition) => ({ headword, ...definition }));
      });
      yield { articles, done: (at + 1) / banks.length };
    }
  }
  return { title, language: sourceLanguage, batches: batches() };
}
