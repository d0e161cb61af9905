import { defineWritingTool } from './writing/define-writing-tool';

export const writeSheetTool = defineWritingTool({
  name: 'write_sheet',
  format: 'xlsx',
  description:
    'Write .xlsx (or one table as .csv), a sheet for each "## Name" and its Markdown table or {{table1}}. Formulas such as =SUM(B2:B9) work; the header is row 1.',
});
