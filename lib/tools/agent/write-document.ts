import { defineWritingTool } from './writing/define-writing-tool';

export const writeDocumentTool = defineWritingTool({
  name: 'write_document',
  format: 'docx',
  description: `Write .docx, .pdf, .md or .txt from Markdown under "# Title". The same name replaces. [[label]] is a blank for the user. On its own line:
{{table1}} places a query result; never retype it
{{chart bar table1: finding}} or column, line, pie; with no table1, of the table above
![alt](name.png)`,
});
