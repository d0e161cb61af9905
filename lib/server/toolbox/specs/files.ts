import { flag, format, list, shaped, text, whole } from '../arguments';
import { fileHint, type Spec, shared } from './spec';

const file = text(`A Word, PowerPoint, Excel, CSV, PDF or text file, as ${fileHint}`);
const sheetOptions = {
  sheet_name: text('The worksheet to read').optional(),
  header_row: whole('The header’s row, from 1, if Octavo picks the wrong one').optional(),
  encoding: text('Of a CSV or text file, as in gbk').optional(),
};

export const fileSpecs = {
  fill_template: {
    effect: 'adds',
    callsOut: true,
    title: 'Fill a template for each row',
    description:
      'Use for contracts, letters or certificates: one document for each row, from the user’s template with {{column}} tags. Needs no model. Returns a ZIP and a manifest; errors names each row that failed.',
    input: {
      template: text(`A .docx or .pptx, as ${fileHint}`),
      sheet: text(`The rows, an .xlsx or .csv, as ${fileHint}`).optional(),
      rows: shaped('In place of sheet: an object for each row, keyed by the template’s fields', {
        type: 'array',
        items: { type: 'object' },
      }).optional(),
      name: text('The files’ names, as in contract_{name}.docx').optional(),
      group_by: text('One document for each value of this column').optional(),
      allow_blank: list('Columns whose cells may be empty').optional(),
      map: shaped('From a field to the column that fills it', { type: 'object' }).optional(),
      format: format(['docx', 'pptx', 'pdf'], 'By default the template’s'),
      join: flag('Also make one file of them all, to print').optional(),
      ...sheetOptions,
    },
  },
  read_document: {
    effect: 'reads',
    callsOut: false,
    title: 'Read a file',
    description:
      'Use to see a file’s text, a sheet’s rows or a template’s fields. If next_offset is set, there is more. For totals over a sheet, use harness_run.',
    input: { file, offset: whole('The next_offset of the call before').optional(), ...sheetOptions },
  },
  edit_document: {
    effect: 'adds',
    callsOut: true,
    title: 'Edit a file',
    description:
      'Use to change a Word file, deck or workbook and keep the rest as it is. The result is a new file; the original stays. Exact edits, replacing quoted text, sorting and totals need no model.',
    input: {
      file: text(`A .docx, .pptx, .xlsx or .csv, as ${fileHint}`),
      request: text('What to change, as in: Replace "1 March" with "1 April"').optional(),
      edits: shaped(
        'In place of request. Word and slides: {op:"replace",find,with}; {op:"insert",what,text,after}; {op:"rewrite",what,at,text}; {op:"delete",what,at}; what is paragraph, section, row or slide, and at and after are words that stand there. Excel: {op:"set_cells",cells:[{cell:"B2",value}]}; {op:"add_rows",rows}; {op:"add_column",heading,formula:"[Price]*[Quantity]"}; {op:"sort_rows",by:[{column,descending}]}; {op:"add_total"}; {op:"rename_sheet",sheet,name}',
        { type: 'array', items: { type: 'object' } },
      ).optional(),
    },
  },
  check_document: {
    effect: 'reads',
    callsOut: false,
    title: 'Check a file',
    description:
      'Use before a file is sent, whoever made it. Finds missing topics, leftover placeholders, cut-off text, overflow, and figures that its sources do not bear out. Needs no model.',
    input: {
      file,
      required_topics: shared.topics,
      sources: list(`Sheets or documents that its figures come from, each ${fileHint}`).optional(),
      request: text('What it was written for').optional(),
      ...sheetOptions,
    },
  },
  get_artifact: {
    effect: 'reads',
    callsOut: false,
    title: 'Get a file’s bytes',
    description:
      'Use only when a program needs a file as Base64 and cannot fetch its url. The result is long: to read a file, use read_document.',
    input: { file_id: text('From an earlier result') },
  },
  upload_file: {
    effect: 'adds',
    callsOut: false,
    title: 'Give Octavo a file',
    description: 'Use when Octavo cannot reach a file by its path. Returns a file_id for the other tools.',
    input: {
      filename: text('With its extension, as in sales.csv'),
      content: text('The text of a CSV, Markdown or text file').optional(),
      content_b64: text('The bytes of any other file, as Base64').optional(),
    },
  },
} satisfies Record<string, Spec>;
