import { defineWritingTool } from './writing/define-writing-tool';

export const writeDeckTool = defineWritingTool({
  name: 'write_deck',
  format: 'pptx',
  description:
    'Write .pptx, as write_document. "# Title" adds a cover, which counts as a slide. Each "## " is a slide: short bullets, a table or a chart, whose title then heads the slide. "Notes:" are spoken.',
});
