/** npm run bench -- DATA_FOLDER [--competitor BUILT_FOLDER] [--runs 5] [--only SUITE]... */
import { parseArgs } from 'node:util';
import { runSuites } from '../run-suites';

export interface BenchOptions {
  data: string;
  competitor: string | undefined;
  runs: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', multiple: true },
    competitor: { type: 'string' },
    runs: { type: 'string', default: '5' },
  },
});
await runSuites<BenchOptions>(import.meta.dirname, values.only, {
  data: positionals[0] ?? '',
  competitor: values.competitor,
  runs: Number(values.runs),
});
