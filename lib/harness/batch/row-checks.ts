import type { RowRecord } from '@/lib/core/batch';
import type { Language, Phrase } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { type CheckSpec, decideFound } from '@/lib/quality/check';
import { type Batch, describeRow } from '@/lib/tools/batch/batch';
import type { BatchOrder } from './read-batch-order';

// The manifest lists every one.
const problemsListed = 50;

function checkRecords(spec: CheckSpec, records: readonly RowRecord[], fix: Phrase, language: Language): Check {
  const found = records.slice(0, problemsListed).map((record) => describeRow(record, language));
  return decideFound({ ...spec, required: true }, found, fix, language);
}

/** What became of the rows. Each file was reopened when it was made; these checks add up what that found. */
export function checkRows(records: readonly RowRecord[], { way }: BatchOrder, { format, language }: Batch): Check[] {
  const total = records.length;
  const unmade = records.filter(({ failedAt }) => failedAt === 'check' || failedAt === 'make');
  const damaged = records.filter(({ failedAt }) => failedAt === 'verify');
  const doubted = records.filter(({ status }) => status === 'needs_review');
  const made = total - unmade.length;
  const retry = { en: 'Retry the task: only these rows are made again.', zh: '请重试，只会重新生成这些行。' };
  const rows = checkRecords(
    {
      id: 'rows',
      dimension: 'completeness',
      pass: {
        en: `Every row has what its document needs (${total} checked).`,
        zh: `每一行的数据均齐全（共 ${total} 份）。`,
      },
      fail: { en: `${unmade.length} of ${total} could not be made`, zh: `${total} 份中有 ${unmade.length} 份未能生成` },
    },
    unmade,
    { en: 'Correct the sheet and retry: only these rows are made.', zh: '请修正表格后重试，只会生成这些行。' },
    language,
  );
  const files = checkRecords(
    {
      id: 'files',
      dimension: way === 'per_row' ? 'structure' : 'accuracy',
      pass:
        way === 'per_row'
          ? { en: `Each file was stored whole (${made} checked).`, zh: `每个文件均已完整保存（共 ${made} 个）。` }
          : {
              en: `Each file was reopened, and its text matches its own row (${made} checked).`,
              zh: `每个文件均已重新打开，内容与所在行一致（共 ${made} 个）。`,
            },
      fail: {
        en: `${damaged.length} of ${made} files were held back`,
        zh: `${made} 个文件中有 ${damaged.length} 个未交付`,
      },
    },
    damaged,
    retry,
    language,
  );
  if (way !== 'per_row') {
    const printing: CheckSpec = {
      id: 'printing',
      dimension: 'structure',
      pass: { en: 'Each PDF shows its row’s values.', zh: '每个 PDF 均完整显示所在行的数据。' },
      fail: {
        en: `${doubted.length} of ${made} PDFs need a look`,
        zh: `${made} 个 PDF 中有 ${doubted.length} 个需要查看`,
      },
    };
    const room = { en: 'Give the value more room in the template.', zh: '请在模板中为该内容留出更多空间。' };
    return [rows, files, ...(format === 'pdf' ? [checkRecords(printing, doubted, room, language)] : [])];
  }
  const reviews: CheckSpec = {
    id: 'reviews',
    dimension: 'accuracy',
    pass: { en: 'Each document passed a review of its own.', zh: '每份文件均已单独通过审核。' },
    fail: {
      en: `${doubted.length} of ${made} documents need review`,
      zh: `${made} 份中有 ${doubted.length} 份需要复核`,
    },
  };
  return [rows, files, { ...checkRecords(reviews, doubted, retry, language), by: 'judge' }];
}
