import { expect, it } from 'vitest';
import { readsAsFailure } from '@/lib/tools/mcp/reads-as-failure';

it.each([
  'Item A-7 was not found.',
  'No contact named "Zed"',
  'No matching records found',
  'Nobody in staff.csv matches "Zed".',
  'Found 0 results',
  'Upload failed: disk full',
  `Error: the ledger is locked\n${'  at somewhere\n'.repeat(100)}`,
  '❌ Failed to open the file',
  '未找到该员工',
  '查询失败：系统繁忙',
  '工号 1024 不存在',
  'No properties applied to /Sheet1/A1',
  'Unsupported: colour',
  'Found 2 error(s):\nBad style\nBad id',
  '[1] Added\n[2] ERROR: Path is wrong',
  '{"success":false,"data":"x"}',
  '{"success":true,"data":{"results":[{"success":true},{"success":false,"error":"Path is wrong"}]}}',
  '{"error":{"code":404}}',
  '{"result":"\\u672a\\u627e\\u5230"}',
  '{"results":[]}',
])('doubts %j', (text) => {
  expect(readsAsFailure(text)).toBe(true);
});

it.each([
  'Saved report.docx',
  'No errors found.',
  'Validation passed: no errors found.',
  'Found 0 error(s)',
  'Found 10 results',
  '3 succeeded, 0 failed',
  'Error rate: 2%',
  'Failed deliveries fell to 3 in May.',
  '未找到错误',
  '失败率为 2%',
  'Ticket: 12; Subject: printer not found',
  `Subject: page not found\n${'The body of a long ticket. '.repeat(40)}`,
  '{"success":true,"error":null,"errors":[]}',
  '[{"id":1,"status":"failed","message":"Card not found"}]',
  '{"id":7,"title":"Page not found"}',
])('takes %j as data', (text) => {
  expect(readsAsFailure(text)).toBe(false);
});
