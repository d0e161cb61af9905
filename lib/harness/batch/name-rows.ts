import { joinList, type Phrase } from '@/lib/core/language';
import { listRows, namedAtMost } from '@/lib/tables/read/wording';
import type { Row } from '@/lib/tables/table';

/** "rows 3 and 5", or 第 3、5 行. */
export function nameRows(rows: readonly Row[]): Phrase {
  const numbers = rows.slice(0, namedAtMost).map(({ number }) => String(number));
  const more = rows.length > namedAtMost ? `等 ${rows.length} 行` : '';
  return { en: listRows(rows), zh: `第 ${joinList(numbers, 'zh')} 行${more}` };
}
