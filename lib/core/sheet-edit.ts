import { z } from 'zod';

/** A heading, or else a letter. */
const columnSchema = z.string().min(1);

/** As the spreadsheet numbers it, in the file as it was given. */
const rowSchema = z.number().int().min(1);

/** Text stays text, even when it starts with `=`. A date is `YYYY-MM-DD`. Null empties the cell. */
const valueSchema = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.null(),
  z.strictObject({ date: z.iso.date() }),
  z.strictObject({ formula: z.string().min(1) }),
]);

/** A row must pass them all, but several `is` tests on one column mean any of them. */
const whereSchema = z
  .array(
    z.strictObject({
      column: columnSchema,
      test: z.enum(['is', 'is_not', 'contains', 'above', 'at_least', 'below', 'at_most', 'blank']),
      value: z.union([z.string(), z.number()]).optional(),
    }),
  )
  .min(1);

const edit = <Op extends string, Shape extends z.ZodRawShape>(op: Op, shape: Shape) =>
  z.strictObject({ op: z.literal(op), ...shape, sheet: z.string().optional() });

const beside = { before: columnSchema.optional(), after: columnSchema.optional() };
const intoSchema = z.enum(['sheets', 'files']).default('sheets');

export const sheetEditSchema = z.discriminatedUnion('op', [
  edit('set_cells', { cells: z.array(z.strictObject({ cell: z.string(), value: valueSchema })).min(1) }),
  edit('set_where', { column: columnSchema, value: valueSchema, where: whereSchema }),
  edit('replace', { find: z.string().min(1), with: z.string(), column: columnSchema.optional() }),
  /** Without `before`, they follow the last record, above any total. */
  edit('add_rows', { rows: z.array(z.array(valueSchema)).min(1), before: rowSchema.optional() }),
  edit('delete_rows', { rows: z.array(rowSchema).min(1).optional(), where: whereSchema.optional() }),
  edit('swap_rows', { rows: z.array(rowSchema).length(2) }),
  edit('sort_rows', {
    by: z.array(z.strictObject({ column: columnSchema, descending: z.boolean().optional() })).min(1),
  }),
  /** `formula` names columns in brackets, as in `[Price] * [Quantity]`, and is written into every record. */
  edit('add_column', {
    heading: z.string().min(1),
    values: z.array(valueSchema).optional(),
    formula: z.string().min(1).optional(),
    /** One of Excel's number formats. */
    format: z.string().optional(),
    ...beside,
  }),
  edit('delete_columns', { columns: z.array(columnSchema).min(1) }),
  edit('swap_columns', { columns: z.array(columnSchema).length(2) }),
  /** These come first, in this order. Without `order`, all go by their headings. */
  edit('sort_columns', { order: z.array(columnSchema).min(1).optional() }),
  /** Without `columns`, every column of amounts. */
  edit('add_total', {
    columns: z.array(columnSchema).min(1).optional(),
    function: z.enum(['sum', 'average', 'count', 'min', 'max']).default('sum'),
  }),
  edit('filter', { where: whereSchema, into: intoSchema, name: z.string().min(1).optional() }),
  edit('split', { by: columnSchema, into: intoSchema }),
  /** `name` is the new one. The other edits may call the sheet by either. */
  edit('rename_sheet', { name: z.string() }),
]);
export type SheetEdit = z.infer<typeof sheetEditSchema>;
