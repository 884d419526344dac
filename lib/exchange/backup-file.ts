/** The backup file, which docs/storage.md describes. */
import * as v from 'valibot';
import { t } from '../i18n/messages';

export type BackupTables = Record<string, object[]>;

export const BACKUP_FORMAT = 'wordlight-backup';
const BACKUP_VERSION = 1;
export const MAX_BACKUP_BYTES = 400e6;

const envelopeSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  checksum: v.optional(v.string()),
  tables: v.record(v.string(), v.array(v.unknown())),
});

async function checksumOf(json: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(json));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function writeBackup(tables: BackupTables, writtenAt: Date): Promise<string> {
  const json = JSON.stringify(tables);
  const head = { format: BACKUP_FORMAT, version: BACKUP_VERSION, writtenAt, checksum: await checksumOf(json) };
  return `${JSON.stringify(head, null, 1).slice(0, -2)},\n "tables": ${json}\n}\n`;
}

function checked<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  describe: (fault: string) => string,
): Output {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (success) return output as Output;
  const field = v.getDotPath(issues![0]);
  throw new Error(describe(field ? `${field}: ${issues![0].message}` : issues![0].message));
}

/** Checks the whole file before it returns any of it. */
export async function readBackup(
  text: string,
  schemas: Record<string, v.GenericSchema<unknown, object>>,
): Promise<BackupTables> {
  let file: { format?: unknown; version?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new Error(t('backup.damaged.json', { fault: (error as Error).message }), { cause: error });
  }
  if (file?.format !== BACKUP_FORMAT) throw new Error(t('backup.not-ours'));
  if (typeof file.version === 'number' && file.version > BACKUP_VERSION) {
    throw new Error(t('backup.newer', { version: file.version }));
  }
  const { checksum, tables } = checked(envelopeSchema, file, (fault) => t('backup.damaged.envelope', { fault }));
  const read: BackupTables = {};
  for (const [table, rows] of Object.entries(tables)) {
    if (!Object.hasOwn(schemas, table)) throw new Error(t('backup.damaged.table', { table }));
    read[table] = rows.map((row, index) =>
      checked(schemas[table]!, row, (fault) => t('backup.damaged.row', { row: index + 1, table, fault })),
    );
  }
  if (checksum !== undefined && checksum !== (await checksumOf(JSON.stringify(tables)))) {
    throw new Error(t('backup.damaged.checksum'));
  }
  return read;
}
