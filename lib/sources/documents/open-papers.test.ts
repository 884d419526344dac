import { expect, test } from 'vitest';
import { openLinks } from './open-papers';

test('keeps the open links, those to a PDF first', () => {
  const editions = [
    { url: 'https://doi.org/10.1000/closed', isOpen: false },
    { url: 'https://doi.org/10.1000/open', isOpen: true },
    { url: 'file:///papers/own.pdf', isOpen: true },
    { url: 'http://arxiv.org/abs/cs/0000001', isOpen: false },
    { url: 'https://doi.org/10.48550/arXiv.0000.00001', isOpen: true },
    { url: 'https://aclanthology.org/X00-0001/', isOpen: true },
  ];
  expect(openLinks(editions)).toEqual([
    'https://arxiv.org/pdf/cs/0000001',
    'https://arxiv.org/pdf/0000.00001',
    'https://aclanthology.org/X00-0001.pdf',
    'https://doi.org/10.1000/open',
  ]);
});
