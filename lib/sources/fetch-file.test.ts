import { afterAll, expect, test } from 'vitest';
import { serve } from '../../scripts/browser/serve';
import { fetchFile } from './fetch-file';

const ANSWERS = {
  '/fits': (response) => response.writeHead(200, { 'content-type': 'Text/Plain' }).end('x'.repeat(10)),
  '/moved': (response) => response.writeHead(302, { location: '/fits' }).end(),
  '/announced': (response) => response.writeHead(200, { 'content-length': 11 }).write('x'),
  '/endless': (response) => response.write('x'.repeat(11)),
  '/stalled': (response) => response.write('x'),
  '/broken': (response) => response.destroy(),
  '/missing': (response) => response.writeHead(404).end(),
};
const server = await serve((request, response) => ANSWERS[request.url](response));
afterAll(() => server.close());

const refuse = ({ ok, status }) => (ok ? undefined : { kind: 'http-error', status });
const get = (path, timeoutMs = 30_000) => fetchFile(server.origin + path, { maxBytes: 10, timeoutMs, refuse });

test('a file at the limit comes with its type and final address', async () => {
  const bytes = new TextEncoder().encode('x'.repeat(10));
  expect(await get('/moved')).toEqual({ url: `${server.origin}/fits`, contentType: 'text/plain', bytes });
});

test.each([
  ['/announced', 'too-large'],
  ['/endless', 'too-large'],
  ['/stalled', 'too-slow', 100],
  ['/broken', 'unreachable'],
  ['/missing', 'http-error'],
])('%s is %s', async (path, kind, timeoutMs?) => {
  expect(await get(path, timeoutMs)).toMatchObject({ problem: { kind } });
});
