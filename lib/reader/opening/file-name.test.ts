import { expect, test } from 'vitest';
import { fileNameOf } from './file-name';

test.each([
  ['https://example.org/a/deep%20vein.pdf?x=1#page=2', null, 'deep vein.pdf'],
  ['https://example.org/pdf/2101.00001', null, '2101.00001.pdf'],
  ['https://example.org/100%.pdf', null, '100%.pdf'],
  ['https://example.org/', null, 'document.pdf'],
  ['data:application/pdf;base64,AAAA', null, 'document.pdf'],
  ['https://example.org/get', 'inline; filename="a; b.pdf"', 'a; b.pdf'],
  ['https://example.org/get', "inline; filename=x.pdf; filename*=UTF-8''%E8%AF%8D.pdf", '词.pdf'],
  ['https://example.org/get', 'inline; filename="../../run.exe"', 'run.exe.pdf'],
])('%s with %s is saved as %s', (url, disposition, name) => {
  expect(fileNameOf(url, disposition)).toBe(name);
});
