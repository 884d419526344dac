import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeShards, openShards } from './shards';
import { encodeTable, Table } from './table';

const text = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: fc.constantFrom('a', 'b', 'é'), maxLength: 4 }),
);
const key = text.filter((candidate) => !candidate.includes('\t'));

test('a table returns what was put in it, in order, and nothing else', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(key, text)), key, (entries, other) => {
      const rows = new Map(entries);
      const table = new Table(encodeTable(rows).buffer);
      expect([...table.keys()]).toEqual([...rows.keys()]);
      for (const asked of [...rows.keys(), other]) expect(table.get(asked)).toBe(rows.get(asked));
      for (const held of rows.keys()) expect(table.mayHave(held)).toBe(true);
    }),
    { seed: 1 },
  );
});

test('shards hold any key, and read one file for a look-up', async () => {
  const files = await encodeShards('senses', new Map([['__proto__', ['a key']]]));
  const read = [];
  const lookUp = openShards('senses', async (file) => (read.push(file), files[file].buffer));
  expect(await lookUp('__proto__')).toEqual(['a key']);
  expect(read).toHaveLength(1);
  expect(await lookUp('constructor')).toBeUndefined();
});
