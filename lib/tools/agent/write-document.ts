import { defineWritingTool } from './writing/define-writing-tool';

export const writeDocumentTool = defineWritingTool({
  name: 'write_document',
  format: 'docx',
  description: `Write a .docx, .pdf, .md or .txt from Markdown that starts "# Title". The same filename replaces it. [[label]] is a blank for the user. Each on its own line:
{{table1}} places a query result; never retype its rows
{{chart bar table1: finding}} (or column, line, pie); without table1, of the table above
![alt](name.png)`,
});
