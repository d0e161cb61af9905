import { OctavoError } from '@/lib/core/errors';
import { extensionOf, sheetExtensions, templateExtensions, textExtensions } from '@/lib/core/formats';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { joinPeriods } from '@/lib/tables/join-periods';
import { profileTable } from '@/lib/tables/profile';
import { decodeText } from '@/lib/tables/read/decode-text';
import { readTable } from '@/lib/tables/read/read-table';
import type { Table } from '@/lib/tables/table';
import { unpivotPeriods } from '@/lib/tables/unpivot';
import type { TemplateFile } from '@/lib/tools/batch/batch';
import type { Inputs, TextInput } from '../brief';
import { isBatch } from '../request/read-batch';
import { readSavePath } from '../request/read-save-path';
import { beyondReach } from '../request/refusals';
import { wordingOf } from '../request/wording';
import type { Run } from '../run';

interface Attached {
  sheet?: { table: Table; fileId: string };
  template?: TemplateFile;
  texts: TextInput[];
  filenames: string[];
}

async function readSheet(run: Run, filename: string, bytes: Uint8Array): Promise<Table> {
  // Parsing holds the thread, so the lease cannot be renewed meanwhile: allow it a second a megabyte.
  await run.store.queue.renew(run.lease, bytes.length / 1000);
  const table = await readTable(bytes, filename, run.task.request);
  if (table.rows.length > 0) return table;
  throw new OctavoError('invalid_input', `${filename} has a header in row ${table.headerRow} but no rows below it.`);
}

function readTemplate(filename: string, bytes: Uint8Array): TemplateFile {
  const compiled = compileTemplate(bytes, filename);
  if (compiled.scope.slots.length + compiled.scope.sections.length > 0) return { filename, bytes, compiled };
  throw new OctavoError(
    'invalid_input',
    `${filename} has no fields to fill. Type a column’s heading in double braces, as in {{name}}, wherever its value belongs. To use it as source material, save it as .txt or .md.`,
  );
}

function refuseSecond(kind: string, first: string | undefined, second: string): void {
  if (first === undefined) return;
  throw new OctavoError(
    'unsupported',
    `A task takes one ${kind}, and this has ${first} and ${second}. Combine them, or run a task for each.`,
  );
}

async function readAttached(run: Run): Promise<Attached> {
  const { namespace, request } = run.task;
  const attached: Attached = { texts: [], filenames: [] };
  for (const fileId of new Set(request.files)) {
    const { artifact, bytes } = await run.store.artifacts.read(namespace, fileId);
    const { filename } = artifact;
    const extension = extensionOf(filename);
    attached.filenames.push(filename);
    if (textExtensions.includes(extension)) {
      const { text, notices } = decodeText(bytes, filename, request.encoding);
      if (text.trim() === '') throw new OctavoError('invalid_input', `${filename} is empty.`);
      for (const notice of notices) run.notify(notice);
      attached.texts.push({ filename, text });
    } else if (sheetExtensions.includes(extension)) {
      refuseSecond('sheet', attached.sheet?.table.filename, filename);
      attached.sheet = { table: await readSheet(run, filename, bytes), fileId };
    } else if (templateExtensions.includes(extension)) {
      refuseSecond('template', attached.template?.filename, filename);
      attached.template = readTemplate(filename, bytes);
    } else {
      const readable = [...sheetExtensions, ...textExtensions, ...templateExtensions]
        .map((each) => `.${each}`)
        .join(', ');
      throw new OctavoError('unsupported', `Octavo cannot read ${filename}. Save it as one of: ${readable}.`);
    }
  }
  return attached;
}

/** A batch takes the sheet row by row as it stands. Anything else takes it profiled, for its figures. */
function toInputs(run: Run, { sheet, template, texts, filenames }: Attached): Inputs {
  const { request, delivered } = run.task;
  const names = [...filenames, ...(request.former_files ?? [])];
  const none = { sheet: null, batch: null, texts, wording: wordingOf(request.message, names) };
  const isPerRow = isBatch(request, filenames);
  if (template && (!isPerRow || texts[0])) {
    const other = isPerRow ? `, so ${texts[0]?.filename} would go unused` : '';
    throw new OctavoError('unsupported', `${template.filename} can only be filled from a sheet${other}.`);
  }
  if (isPerRow) {
    if (!sheet)
      throw new OctavoError(
        'invalid_input',
        'One document a row needs a sheet. Attach an .xlsx, .xls, .csv or .tsv file.',
      );
    const { table } = sheet;
    if (table.rows.every(({ hidden }) => hidden)) {
      throw new OctavoError(
        'invalid_input',
        `Every row of ${table.filename} is hidden. Show the rows that need a document.`,
      );
    }
    const digests = delivered.map(({ sha256 }) => sha256);
    const said = readSavePath(request.message);
    const path = names.some((name) => said && name.endsWith(said.quote)) ? null : said;
    const batch = {
      table,
      template: template ?? null,
      request,
      name: request.name ?? path?.name,
      delivered: digests,
      office: run.office,
    };
    return { ...none, batch, wording: wordingOf(request.message.replace(path?.quote ?? '', ' '), names) };
  }
  if (!sheet) return none;
  const profiled = unpivotPeriods(joinPeriods(profileTable(sheet.table)));
  for (const notice of profiled.table.notices) run.notify(notice);
  return { ...none, sheet: { ...profiled, fileId: sheet.fileId } };
}

function describe({ sheet, batch, texts }: Inputs): string {
  const table = (sheet ?? batch)?.table;
  const columns = sheet?.columns.map(({ heading, role }) => `${heading} (${role})`) ?? table?.columns;
  const read = [
    ...(table ? [`${table.filename}: ${table.rows.length} rows; ${columns?.join(', ')}`] : []),
    ...(batch?.template ? [`${batch.template.filename}: ${batch.template.compiled.fields.length} fields`] : []),
    ...texts.map(({ filename, text }) => `${filename}: ${text.length} characters`),
  ];
  return read.join('. ') || 'No files attached';
}

/** Layer 1: reads and profiles the inputs, and refuses what Octavo cannot do. */
export function boundary(run: Run): Promise<Inputs> {
  return run.layer('boundary', async () => {
    const inputs = toInputs(run, await readAttached(run));
    const refused = beyondReach(inputs.wording);
    if (refused) {
      const able =
        'It writes documents and decks from a request, reports on a sheet, and makes one document for each row, as Word, PDF, PowerPoint, Markdown or text.';
      throw new OctavoError('unsupported', `Octavo cannot ${refused}. ${able}`);
    }
    return { result: inputs, detail: describe(inputs) };
  });
}
