// Installs the dependencies when they are missing or differ from the lock file. Plain JavaScript, as it runs first.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
const installed = packagesIn('node_modules/.package-lock.json');
const complete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, wanted]) => !path || wanted.optional || installed[path]?.version === wanted.version,
);

// npm writes to standard error here, because standard output belongs to the probe's replies.
if (!complete) execSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', { stdio: ['ignore', 2, 2] });
