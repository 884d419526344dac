import { expect, test } from 'vitest';
import { openLibrary } from '../../scripts/packs/library';
import { describeLevel, levelName } from './levels';

test('every level of every language has a name and a description', async () => {
  for (const level of (await openLibrary()).descriptors.flatMap(({ levels }) => levels)) {
    expect(levelName(level).replace(' ', '').toLowerCase()).toContain(level.id);
    expect(describeLevel(level)).toMatch(/^\w.+\. Roughly [\d,]+ words\.$/);
  }
});
