import { expect, test } from 'vitest';
import { bytesOf } from '../src/input.ts';
import { openTable } from '../src/tables/index.ts';
import { openText } from '../src/text/index.ts';
import { fileWith, lines } from './photos/support.ts';

test('any table opens below its title', async () => {
  const path = fileWith(lines('Sights of the town, 2020', 'name;rank', 'Tower;1'));
  const { names, rows } = await openTable(path, { scoreHeader: (cells) => Number(cells.includes('name')) });
  const found = [];
  for await (const chunk of rows) found.push(...chunk);
  expect([names, found]).toMatchObject([['name', 'rank'], [{ line: 3, cells: ['Tower', '1'] }]]);
});

test('the members around a list of records are told apart from the records', async () => {
  const path = fileWith('{"version": 1, "elements": [{"id": 1}, {"id": 2}], "remark": {"cut": [true]}}');
  const envelope = {};
  const found = [];
  const text = await openText(bytesOf(path), path, { onEnvelope: (more) => Object.assign(envelope, more) });
  for await (const items of 'items' in text ? text.items : []) found.push(...items.map(({ value }) => value));
  expect([found, envelope]).toMatchObject([[{ id: 1 }, { id: 2 }], { version: 1, remark: { cut: [true] } }]);
});
