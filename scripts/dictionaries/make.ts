/** Writes dictionary files in other tools' formats, for the tests and the benchmark. */
import { gzipSync, strToU8, zipSync } from 'fflate';

const BANK_SIZE = 10_000;

/** A row is a term and its definitions. */
export function yomitanZip(index: object, rows: [string, unknown[]][]): Buffer {
  const files = { 'index.json': strToU8(JSON.stringify({ format: 3, revision: '1', ...index })) };
  for (let at = 0; at < rows.length; at += BANK_SIZE) {
    const bank = rows.slice(at, at + BANK_SIZE).map(([term, definitions]) => [term, '', '', '', 0, definitions, 0, '']);
    Object.assign(files, { [`term_bank_${at / BANK_SIZE + 1}.json`]: strToU8(JSON.stringify(bank)) });
  }
  return Buffer.from(zipSync(files, { level: 1 }));
}

interface StarDictOptions {
  /** Empty when each field carries its own type letter. */
  types?: string;
  wide?: boolean;
  packed?: boolean;
  /** Another word for the row with this number. */
  synonyms?: [string, number][];
}

function record(word: string, ...numbers: number[]): Buffer {
  const bytes = Buffer.alloc(numbers.length * 4);
  numbers.forEach((number, at) => bytes.writeUInt32BE(number, at * 4));
  return Buffer.concat([Buffer.from(`${word}\0`), bytes]);
}

/** The files by name. A row is a headword and its data. */
export function starDictFiles(
  title: string,
  rows: [string, string][],
  options: StarDictOptions = {},
): Record<string, Buffer> {
  const { types = 'm', wide = false, packed = false, synonyms } = options;
  let end = 0;
  const index = Buffer.concat(
    rows.map(([word, data]) => {
      const start = end;
      end += Buffer.byteLength(data);
      return record(word, ...(wide ? [0] : []), start, end - start);
    }),
  );
  const data = Buffer.from(rows.map((row) => row[1]).join(''));
  const info = [
    ...[
      "StarDict's dict ifo file",
      'version=3.0.0',
      `bookname=${title}`,
      `wordcount=${rows.length}`,
      `idxfilesize=${index.length}`,
    ],
    ...(wide ? ['idxoffsetbits=64'] : []),
    ...(types ? [`sametypesequence=${types}`] : []),
  ];
  return {
    'words.ifo': Buffer.from(`${info.join('\n')}\n`),
    ...(packed
      ? { 'words.idx.gz': Buffer.from(gzipSync(index)), 'words.dict.dz': Buffer.from(gzipSync(data)) }
      : { 'words.idx': index, 'words.dict': data }),
    ...(synonyms && { 'words.syn': Buffer.concat(synonyms.map(([word, row]) => record(word, row))) }),
  };
}
