import { isDayNumber } from '@/lib/tables/read/calendar-day';
import type { Row, Table } from '@/lib/tables/table';

/** The shown rows whose date the sheet displays as a bare number, such as 46371. */
export function dayNumberRows({ rows, notices }: Table, column: number): Row[] {
  if (!notices.some(({ code }) => code === 'date_serials')) return [];
  return rows.filter(
    ({ cells, hidden }) => !hidden && cells[column]?.type === 'date' && isDayNumber(cells[column].text),
  );
}
