/** npm run bench -- DATA_FOLDER [--competitor BUILT_FOLDER] [--runs 5] [--only SUITE]... [--language CODE]... */
import { parseArgs } from 'node:util';
import { runSuites } from '../run-suites';

export interface BenchOptions {
  data: string;
  competitor: string | undefined;
  runs: number;
  /** Narrows the suite of features. */
  languages: string[] | undefined;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', multiple: true },
    language: { type: 'string', multiple: true },
    competitor: { type: 'string' },
    runs: { type: 'string', default: '5' },
  },
});
await runSuites<BenchOptions>(import.meta.dirname, values.only, {
  data: positionals[0] ?? '',
  competitor: values.competitor,
  languages: values.language,
  runs: Number(values.runs),
});
