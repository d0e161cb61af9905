import { describe, expect, it, vi } from 'vitest';
import { filesApp } from '../support/files';
import { salesCsv } from '../support/sheets';
import { idsWith } from '../support/test-app';

const { fail } = vi.hoisted(() => ({
  fail: () => {
    throw new Error('out of ink');
  },
}));
vi.mock('@/lib/documents/write/docx/write-docx', fail);
vi.mock('@/lib/documents/write/pdf/write-pdf', () => ({ writePdf: fail }));
vi.mock('@/lib/documents/write/pptx/write-pptx', () => ({ writePptx: fail }));
vi.mock('@/lib/documents/write/xlsx/write-xlsx', () => ({ writeXlsx: fail }));

describe('a writer that cannot load or fails', () => {
  it.each([
    ['docx', 'md'],
    ['pdf', 'txt'],
    ['pptx', 'md'],
    ['xlsx', 'md'],
  ])('delivers .%s as .%s, says so, and never passes', async (format, plain) => {
    const { work } = await filesApp();
    for (const task of [
      await work('sales.csv', { 'sales.csv': salesCsv }, { format }),
      await work(`Convert to ${format}`, { 'note.txt': 'Revenue was 6,000.' }),
    ]) {
      expect([task.artifacts[0].filename.split('.').at(-1), task.degraded.from]).toEqual([plain, format]);
      expect([task.verdict, idsWith(task, 'fail')]).toEqual(['needs_review', ['format']]);
      expect(task.text).toContain('6,000');
      if (format !== 'docx') expect(task.degraded.reason).toBe('out of ink');
    }
  });
});
