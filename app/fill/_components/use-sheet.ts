import { useInspection } from '@/lib/client/use-batch-preview';
import type { Answers } from './answers';

export function useSheet({ sheet, sheet_name, header_row }: Answers) {
  const { data, error, isPlaceholderData } = useInspection(sheet, { sheet: sheet_name, header_row });
  return { table: data?.kind === 'table' ? data : undefined, error, isStale: isPlaceholderData };
}
