/** Word's and OpenDocument's files, each a zip of XML. The browser's own parser is quick enough not to stall a page. */
import { strFromU8, unzipSync } from 'fflate';
import { t } from '../../i18n/messages';
import type { Role } from '../dom/roles';
import { type DocumentText, MAX_FILE_BYTES, proseOf, tooLong } from './document';
import { paragraphsIn } from './tree';

const TEXT_PARTS = /^(?:word\/(?:document\d*|footnotes|endnotes)|content)\.xml$/;
const TITLE_PARTS = /^(?:docProps\/core|meta)\.xml$/;

/** By local name, since the two formats' names do not clash. Everything else is inline. */
const ROLES: [Role, RegExp][] = [
  ['block', /^(?:p|h)$/],
  ['gap', /^(?:s|tab|br|cr|line-break|noBreakHyphen|sym|oMath|note-citation|bibliography-mark)$/],
  // Deleted text, other people's comments, field codes, properties, and what the program generates or repeats.
  ['absent', /^(?:del|moveFrom|tracked-changes|annotation|instrText|Fallback|binary-data|title|desc|rt|ruby-text)$/],
  ['absent', /Pr$|^(?:position[HV]|sizeRel[HV]|bibliography|table-of-content|automatic-styles)$/],
];

function parse(bytes: Uint8Array): Document {
  const xml = new DOMParser().parseFromString(strFromU8(bytes), 'application/xml');
  if (xml.querySelector('parsererror')) throw new Error(t('documents.damaged'));
  return xml;
}

function unzip(bytes: Uint8Array): [name: string, bytes: Uint8Array][] {
  let size = 0;
  let parts;
  try {
    parts = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        (TEXT_PARTS.test(name) || TITLE_PARTS.test(name)) && (size += originalSize) <= MAX_FILE_BYTES,
    });
  } catch (cause) {
    throw new Error(t('documents.damaged'), { cause });
  }
  if (size > MAX_FILE_BYTES) throw tooLong();
  return Object.entries(parts).sort(([a], [b]) => a.localeCompare(b));
}

export function readOffice(bytes: Uint8Array): DocumentText {
  const parts = unzip(bytes);
  const texts = parts.filter(([name]) => TEXT_PARTS.test(name));
  if (texts.length === 0) throw new Error(t('documents.other-archive'));
  const roleOf = ({ localName }: Element): Role => ROLES.find(([, names]) => names.test(localName))?.[0] ?? 'inline';
  const properties = parts.find(([name]) => TITLE_PARTS.test(name));
  return proseOf(
    texts.flatMap(([, xml]) => paragraphsIn(parse(xml), roleOf)),
    properties && parse(properties[1]).querySelector('title')?.textContent,
  );
}
