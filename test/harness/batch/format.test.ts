import { expect, it } from 'vitest';
import { batchFormats } from '@/lib/harness/batch/batch-format';

const batch = { request: {}, template: { compiled: { format: 'docx' } } };

it.each(['Fill in this Word template as PDF', '把Word模板填好，导出PDF'])('makes PDF for “%s”', (wording) => {
  expect(batchFormats(batch, wording)).toEqual(['pdf']);
});

it.each(['Make one for each row, as Word and PDF', '每人一份，生成PDF和Word'])(
  'does not drop one of the two formats of “%s”',
  (wording) => {
    expect(() => batchFormats(batch, wording)).toThrow('A batch makes one format');
  },
);
