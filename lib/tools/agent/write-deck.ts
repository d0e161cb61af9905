import { defineWritingTool } from './writing/define-writing-tool';

export const writeDeckTool = defineWritingTool({
  name: 'write_deck',
  format: 'pptx',
  description:
    'Write a .pptx from Markdown, as write_document. "# " is the cover, each "## " a slide of 3-5 short bullets, a table or a chart. "Notes:" is for the speaker.',
});
