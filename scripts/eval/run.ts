/** npm run eval -- DATA_FOLDER [--only SUITE]... */
import { parseArgs } from 'node:util';
import { runSuites } from '../run-suites';

export interface EvalOptions {
  data: string;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', multiple: true } },
});
await runSuites<EvalOptions>(import.meta.dirname, values.only, { data: positionals[0] ?? '' });
