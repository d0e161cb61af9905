import { outputFormats } from '@/lib/core/formats';
import { format, shaped, text } from '../arguments';
import { type Spec, shared } from './spec';

const title = text('The title, which also names the file');
const content = text('The whole text, as Markdown: headings, lists, tables, bold and links').optional();
const slides = shaped(
  'The slides as Markdown: "# Title", then bullets or a table, "Notes: …" for the speaker, and "---" between slides. Or a JSON list of {title, bullets, notes}. Or only a number, for Octavo’s model to write that many',
  { type: 'string' },
).optional();
const mend = 'It reopens the file and returns its checks: if one fails, mend your text and call again.';
const adds = { effect: 'adds', callsOut: true } as const;

export const writingSpecs = {
  create_word: {
    ...adds,
    title: 'Make a Word document',
    description: `Use when you have written a text and the user wants it as a Word (.docx) file. With content it needs no model. ${mend} Without content, Octavo’s model writes from the title.`,
    input: { title, content, template: shared.template, style: shared.style },
  },
  create_pdf: {
    ...adds,
    title: 'Make a PDF',
    description: `Use when you have written a text, in Chinese or English, and the user wants it as a PDF. With content it needs no model. ${mend}`,
    input: { title, content, template: shared.template, style: shared.style },
  },
  create_presentation_bin: {
    ...adds,
    title: 'Make a PowerPoint deck',
    description: `Use when the user wants a PowerPoint (.pptx) file. With the slides’ text it needs no model, and adds a cover. ${mend}`,
    input: { title, slides, style: shared.style },
  },
  create_spreadsheet: {
    ...adds,
    title: 'Make an Excel workbook',
    description:
      "Use when you have rows and the user wants an Excel (.xlsx) file. A cell that starts with = is a formula, and is calculated; write '= for text that starts so. With rows or content it needs no model.",
    input: {
      title,
      content: text('Markdown tables, each under a heading that names its sheet; or CSV').optional(),
      rows: shaped('In place of content: the header, then each row', {
        type: 'array',
        items: { type: 'array', items: { type: 'string' } },
      }).optional(),
      style: shared.style,
    },
  },
  create_document: {
    ...adds,
    title: 'Write a Markdown or text file',
    description:
      'Use for a .md or .txt file. Octavo’s model writes it from content_spec; give content instead if you have written it yourself.',
    input: {
      title,
      content_spec: text('What it should say: topics, facts, length and tone').optional(),
      format: format(['md', 'txt'], 'md by default'),
      content,
    },
  },
  create_presentation: {
    ...adds,
    title: 'Outline a presentation',
    description:
      'Use for a slide outline in Markdown, to discuss before a deck is made. For the PowerPoint file, use create_presentation_bin.',
    input: { title, purpose: text('Its audience and aim').optional(), slides, style: shared.style },
  },
  create_task_plan: {
    ...adds,
    title: 'Plan study or a project',
    description:
      'Use for a study or project plan with real dates: goal, phases, timeline, checklist and risks, in Markdown. It says when the work cannot fit. Needs Octavo’s model.',
    input: {
      goal: text('What is to be achieved'),
      timeframe: text('How long, or by when, as in "8 weeks", "三个月" or "by 30 June"').optional(),
      context: text('Hours a day, rest days, what is already known, and other limits').optional(),
    },
  },
  create_image: {
    ...adds,
    title: 'Generate a picture',
    description: 'Use for a picture from a description. Needs an image provider. Nothing checks what it shows.',
    input: {
      prompt: text('What the picture shows'),
      style: text('As in "watercolour" or "photograph"').optional(),
      size: text('square, landscape or portrait; or as in 1792x1024, which picks the nearest of those').optional(),
    },
  },
  generate_document: {
    effect: 'acts',
    callsOut: true,
    title: 'Write a checked document',
    description:
      'Use when Octavo should write a file from the user’s request, then check and repair it. A report on a sheet needs no model, and its figures are computed from the cells.',
    input: {
      request: text('The user’s request, in their own words'),
      output_format: format(outputFormats, 'By default what the request names, else docx'),
      template: shared.template,
      style: shared.style,
      files: shared.files,
    },
  },
} satisfies Record<string, Spec>;
