import { expect, it } from 'vitest';
import { readTitle } from '@/lib/harness/request/read-title';

it.each([
  ['Make a report titled "Week 50 sales"', 'Week 50 sales'],
  ["Make a report called 'Bob's week'", "Bob's week"],
  ['Make a report from this sheet with the title “Week 50”', 'Week 50'],
  ['Make a report from this sheet titled "Week 50"', 'Week 50'],
  ['Report on this. Title: "Week 50"', 'Week 50'],
  ['Make a report and use "Week 50" as the title', 'Week 50'],
  ['生成报告，标题为“第50周销售”', '第50周销售'],
  ['做一份题为《第50周销售》的报告', '第50周销售'],
  ['以「第50周销售」为标题生成报告', '第50周销售'],
  ['生成一份《第50周销售报告》', '第50周销售报告'],
  ['Make a report with a section titled "Risks"', undefined],
  ['Report on the sheet named "East"', undefined],
  ['Make a report called "week.docx"', undefined],
  ['生成报告，文件名为“周报”', undefined],
  ['生成报告，副标题为“内部”', undefined],
])('reads the title of %s', (wording, title) => {
  expect(readTitle(wording)).toBe(title);
});
