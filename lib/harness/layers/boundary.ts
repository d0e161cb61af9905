import { detectLanguage } from '@/lib/core/language';
import { missingPainter } from '@/lib/models/resolve-painter';
import { mayChooseAgent } from '../agent/may-choose-agent';
import { isBeyondTags } from '../batch/is-beyond-tags';
import type { Inputs } from '../brief';
import { type Attachment, loadAttachment } from '../inputs/attachment';
import { chooseWork } from '../inputs/choose-work';
import { usersWords } from '../inputs/full-request';
import { isOpenWork } from '../inputs/is-open-work';
import { readContext } from '../inputs/read-context';
import { readMaterial, readTexts } from '../inputs/read-material';
import { readEditInput, readOriginals } from '../inputs/read-originals';
import { readBatchInput } from '../inputs/read-rows';
import { readSupplied } from '../inputs/read-supplied';
import { takeLook } from '../inputs/take-look';
import { asksLookUp } from '../request/read-open-work';
import { readSavePath } from '../request/read-save-path';
import { beyondReach } from '../request/refusals';
import { wordingOf } from '../request/wording';
import type { Run } from '../run';
import { readScheduleInput } from '../schedule/schedule-input';
import { addServer, refusal } from '../understanding/refuse';

async function readInputs(run: Run, files: readonly Attachment[]): Promise<Inputs> {
  const { request } = run.task;
  const names = [...files.map(({ filename }) => filename), ...(request.former_files ?? [])];
  const supplied = readSupplied(request);
  const wording = supplied ? '' : wordingOf(usersWords(request), names);
  const fixed = chooseWork(request, files, wording);
  const schedule = readScheduleInput(run.task, wording, fixed === 'new' && !request.parent);
  const work = schedule ? 'schedule' : isOpenWork(run, files, wording, fixed) ? 'open' : fixed;
  // Parsing holds the thread, so the lease cannot be renewed meanwhile: allow a second a megabyte, and more to try edits on it.
  const size = files.reduce((total, { bytes }) => total + bytes.length, 0);
  await run.store.leases.renew(run.lease, size / (work === 'edit' ? 50 : 1000));
  const mayLend = ['new', 'schedule', 'open', 'rows'].includes(work) || (work === 'convert' && files.length > 1);
  const { look, rest } = await takeLook(run, files, work === 'edit' ? '' : wording, { mayLend });
  const given = {
    wording,
    look,
    schedule,
    supplied,
    isOpen: work === 'open',
    files: rest,
    context: await readContext(run),
  };
  const none = { ...given, sheet: null, batch: null, edit: null, originals: [], texts: [], images: [] };
  switch (work) {
    case 'open':
      return none;
    case 'new':
      return { ...none, ...(await readMaterial(run, rest)) };
    case 'schedule':
      return { ...none, ...(await readMaterial(run, rest, { profiles: false })) };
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
      const looksUp = run.servers.names.length > 0 && asksLookUp(wording, run.servers.names);
      const order = { name: request.name ?? path?.name, template: work === 'template', looksUp };
      const { batch, rest: material } = await readBatchInput(run, order.template ? files : rest, order);
      if (mayChooseAgent(run) && isBeyondTags(batch, wording)) return { ...none, isOpen: true };
      const unsaid = request.message.replace(path?.quote ?? '', ' ');
      return { ...none, ...(await readMaterial(run, material)), batch, wording: wordingOf(unsaid, names) };
    }
  }
}

function describe({ sheet, batch, texts, edit, originals, isOpen, files }: Inputs): string {
  const table = (sheet ?? batch)?.table;
  const columns = sheet?.columns.map(({ heading, role }) => `${heading} (${role})`) ?? table?.columns;
  const read = [
    ...(isOpen ? files.map(({ filename, bytes }) => `${filename}: ${bytes.length} bytes`) : []),
    ...(table ? [`${table.filename}: ${table.rows.length} rows; ${columns?.join(', ')}`] : []),
    ...(batch?.template ? [`${batch.template.filename}: ${batch.template.compiled.fields.length} fields`] : []),
    ...(edit ? [`${edit.file.filename}: to edit`] : []),
    ...originals.map(({ file, document }) => `${file.filename}: ${document.blocks.length} blocks`),
    ...texts.map(({ filename, text }) => `${filename}: ${text.length} characters`),
  ];
  return read.join('. ') || 'No files attached';
}

/** An image provider or an MCP server may bring the request within reach. */
function requireInReach({ task, painter, servers }: Run, { wording, edit, schedule }: Inputs): void {
  const beyond = !edit && !schedule && beyondReach(wording);
  if (!beyond || servers.names.length > 0 || (beyond.kind === 'picture' && painter)) return;
  const language = task.request.language ?? detectLanguage(wording) ?? 'en';
  throw refusal(beyond.what, (beyond.kind === 'picture' ? missingPainter : addServer)[language], language);
}

/** Layer 1: reads and profiles the inputs, and refuses what Octavo cannot do. */
export function boundary(run: Run): Promise<Inputs> {
  return run.layer('boundary', async () => {
    const files = await Promise.all([...new Set(run.task.request.files)].map((id) => loadAttachment(run, id)));
    const inputs = await readInputs(run, files);
    requireInReach(run, inputs);
    return { result: inputs, detail: describe(inputs) };
  });
}
