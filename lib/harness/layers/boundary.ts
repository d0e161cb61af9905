import { OctavoError } from '@/lib/core/errors';
import type { Inputs } from '../brief';
import { type Attachment, loadAttachment } from '../inputs/attachment';
import { chooseWork } from '../inputs/choose-work';
import { readMaterial, readTexts } from '../inputs/read-material';
import { readEditInput, readOriginals } from '../inputs/read-originals';
import { readBatchInput } from '../inputs/read-rows';
import { takeLook } from '../inputs/take-look';
import { readSavePath } from '../request/read-save-path';
import { beyondReach } from '../request/refusals';
import { wordingOf } from '../request/wording';
import type { Run } from '../run';

async function readInputs(run: Run, files: readonly Attachment[]): Promise<Inputs> {
  const { request } = run.task;
  const names = [...files.map(({ filename }) => filename), ...(request.former_files ?? [])];
  const wording = wordingOf(request.message, names);
  const work = chooseWork(request, files, wording);
  // Parsing holds the thread, so the lease cannot be renewed meanwhile: allow a second a megabyte, and more to try edits on it.
  const size = files.reduce((total, { bytes }) => total + bytes.length, 0);
  await run.store.queue.renew(run.lease, size / (work === 'edit' ? 50 : 1000));
  const mayLend = work === 'new' || work === 'rows' || (work === 'convert' && files.length > 1);
  const { look, rest } = await takeLook(run, files, work === 'edit' ? '' : wording, { mayLend });
  const none = { wording, look, sheet: null, batch: null, edit: null, originals: [], texts: [], images: [] };
  switch (work) {
    case 'new':
      return { ...none, ...(await readMaterial(run, rest)) };
    case 'convert':
      return { ...none, originals: await readOriginals(run, rest) };
    case 'edit': {
      const { edit, rest: material } = await readEditInput(run, files);
      return { ...none, texts: await readTexts(run, material), edit };
    }
    case 'template':
    case 'rows': {
      const said = readSavePath(request.message);
      const path = names.some((name) => said && name.endsWith(said.quote)) ? null : said;
      const order = { name: request.name ?? path?.name, template: work === 'template' };
      const { batch, rest: material } = await readBatchInput(run, order.template ? files : rest, order);
      const unsaid = request.message.replace(path?.quote ?? '', ' ');
      return { ...none, ...(await readMaterial(run, material)), batch, wording: wordingOf(unsaid, names) };
    }
  }
}

function describe({ sheet, batch, texts, edit, originals }: Inputs): string {
  const table = (sheet ?? batch)?.table;
  const columns = sheet?.columns.map(({ heading, role }) => `${heading} (${role})`) ?? table?.columns;
  const read = [
    ...(table ? [`${table.filename}: ${table.rows.length} rows; ${columns?.join(', ')}`] : []),
    ...(batch?.template ? [`${batch.template.filename}: ${batch.template.compiled.fields.length} fields`] : []),
    ...(edit ? [`${edit.file.filename}: to edit`] : []),
    ...originals.map(({ file, document }) => `${file.filename}: ${document.blocks.length} blocks`),
    ...texts.map(({ filename, text }) => `${filename}: ${text.length} characters`),
  ];
  return read.join('. ') || 'No files attached';
}

/** Layer 1: reads and profiles the inputs, and refuses what Octavo cannot do. */
export function boundary(run: Run): Promise<Inputs> {
  return run.layer('boundary', async () => {
    const files = await Promise.all([...new Set(run.task.request.files)].map((id) => loadAttachment(run, id)));
    const inputs = await readInputs(run, files);
    const refused = !inputs.edit && beyondReach(inputs.wording);
    if (refused) {
      const able =
        'It writes documents, decks and workbooks, reports on a sheet, makes one document for each row, and converts and edits files.';
      throw new OctavoError('unsupported', `Octavo cannot ${refused}. ${able}`);
    }
    return { result: inputs, detail: describe(inputs) };
  });
}
