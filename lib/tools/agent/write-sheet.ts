import { defineWritingTool } from './writing/define-writing-tool';

export const writeSheetTool = defineWritingTool({
  name: 'write_sheet',
  format: 'xlsx',
  description:
    'Write an .xlsx: a sheet for each "## Name" with a Markdown table or {{table1}}. A cell may be a formula, as =SUM(B2:B9); the header is row 1.',
});
