import { expect, test } from 'vitest';
import { statedTitleOf } from './title';

const titleOf = (Title) => statedTitleOf({ getMetadata: async () => ({ info: { Title } }) });

test.each(['The House by the River', '河边的房子', 'Bridges, version 2.0'])('"%s" is a title', async (title) => {
  expect(await titleOf(` ${title} `)).toBe(title);
});

test.each([undefined, ' ', 'Untitled 2', 'Microsoft Word - draft', 'my draft.docx', 'br-0412', 'br0412 1..8'])(
  '"%s" is none',
  async (title) => expect(await titleOf(title)).toBeUndefined(),
);
