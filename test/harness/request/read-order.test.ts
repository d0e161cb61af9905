import { expect, it } from 'vitest';
import { readOrder } from '@/lib/harness/request/read-order';
import { readRequirements } from '@/lib/harness/request/read-requirements';

it.each([
  ['Make a table of the products sorted by price, highest first', 'price', true],
  ['A table in alphabetical order of name', 'name', false],
  ['Sort by Unit Price from low to high, then by name', 'Unit Price', false],
  ['Report on sales with regions ordered by revenue (descending)', 'revenue', true],
  ['Rank the reps by revenue and save it as ranking.xlsx', 'revenue', null],
  ['按金额从高到低排序', '金额', true],
  ['按部门汇总并按入职日期升序排列', '入职日期', false],
  ['按总分给学生排名', '总分', null],
])('reads the order in "%s"', (wording, value, descending) => {
  expect(readRequirements(wording)).toContainEqual(expect.objectContaining({ kind: 'order', value, descending }));
});

it.each([
  'Write a memo. Promotions are ranked by seniority.',
  'Show the items ordered by Acme Ltd',
  'List five risks, ranked by importance',
  "Make a table, but don't sort by price",
  '写一份评优办法，候选人按得分从高到低排序',
  '按地区汇总销售额',
])('finds no order in "%s"', (wording) => expect(readOrder(wording)).toEqual([]));

it.each([
  ['Write a 200-word memo with a table, covering costs and risks', 'If the total is over 150, ', ', else write a note'],
  ['写一份200字的说明，附表格，包括原因、对策两部分', '如果总额超过150，就', '；否则写一份通知'],
])('requires nothing of "%s" when it is one branch of a condition', (branch, before, after) => {
  expect(readRequirements(branch).map(({ kind }) => kind)).toEqual(['section', 'section', 'count', 'table']);
  expect(readRequirements(before + branch + after)).toEqual([]);
});

it('keeps what is required whichever branch holds', () => {
  const wording =
    'If the total is over 150, write a memo with a table. Otherwise write a note. Keep it under 200 words.';
  expect(readRequirements(wording)).toMatchObject([{ kind: 'count', max: 200 }]);
});
