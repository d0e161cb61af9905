import { z } from 'zod';

/** How to read a sheet, where the file alone does not settle it. */
export const sheetOptionsSchema = z.object({
  sheet: z.string().min(1).optional(),
  header_row: z.number().int().min(1).optional().describe('Counted from 1, as the spreadsheet numbers its rows'),
  encoding: z.string().min(1).optional(),
});
export type SheetOptions = z.infer<typeof sheetOptionsSchema>;
