import { OctavoError } from '@/lib/core/errors';
import { extensionOf, sheetExtensions, textExtensions } from '@/lib/core/formats';
import { joinPeriods } from '@/lib/tables/join-periods';
import { profileTable } from '@/lib/tables/profile';
import { decodeText } from '@/lib/tables/read/decode-text';
import { readTable } from '@/lib/tables/read/read-table';
import { unpivotPeriods } from '@/lib/tables/unpivot';
import type { Inputs, SheetInput } from '../brief';
import { beyondReach } from '../request/refusals';
import { wordingOf } from '../request/wording';
import type { Run } from '../run';

async function readSheet(run: Run, fileId: string, filename: string, bytes: Uint8Array): Promise<SheetInput> {
  // Parsing holds the thread, so the lease cannot be renewed meanwhile: allow it five seconds a megabyte.
  await run.store.queue.renew(run.lease, bytes.length / 200);
  const table = await readTable(bytes, filename, run.task.request);
  if (table.rows.length === 0) {
    throw new OctavoError('invalid_input', `${filename} has a header in row ${table.headerRow} but no rows below it.`);
  }
  const sheet = unpivotPeriods(joinPeriods(profileTable(table)));
  for (const notice of sheet.table.notices) run.notify(notice);
  return { ...sheet, fileId };
}

async function readInputs(run: Run): Promise<Inputs> {
  const { namespace, request } = run.task;
  const inputs: Inputs = { sheet: null, texts: [] };
  for (const fileId of new Set(request.files)) {
    const { artifact, bytes } = await run.store.artifacts.read(namespace, fileId);
    const { filename } = artifact;
    if (textExtensions.includes(extensionOf(filename))) {
      const { text, notices } = decodeText(bytes, filename, request.encoding);
      if (text.trim() === '') throw new OctavoError('invalid_input', `${filename} is empty.`);
      for (const notice of notices) run.notify(notice);
      inputs.texts.push({ filename, text });
    } else if (!sheetExtensions.includes(extensionOf(filename))) {
      const readable = [...sheetExtensions, ...textExtensions].map((extension) => `.${extension}`).join(', ');
      throw new OctavoError('unsupported', `Octavo cannot read ${filename}. Save it as one of: ${readable}.`);
    } else if (inputs.sheet) {
      const both = `${inputs.sheet.table.filename} and ${filename}`;
      throw new OctavoError(
        'unsupported',
        `A task takes one sheet, and this has ${both}. Combine them, or run a task for each.`,
      );
    } else {
      inputs.sheet = await readSheet(run, fileId, filename, bytes);
    }
  }
  return inputs;
}

/** Layer 1: reads and profiles the inputs, and refuses what Octavo cannot do. */
export function boundary(run: Run): Promise<Inputs> {
  return run.layer('boundary', async () => {
    const inputs = await readInputs(run);
    const refused = beyondReach(wordingOf(run.task.request.message, inputs));
    if (refused) {
      const able =
        'It writes documents and decks from a request, and reports on a sheet, as Word, PDF, PowerPoint, Markdown or text.';
      throw new OctavoError('unsupported', `Octavo cannot ${refused}. ${able}`);
    }
    const { sheet, texts } = inputs;
    const columns = sheet?.columns.map(({ heading, role }) => `${heading} (${role})`).join(', ');
    const read = [
      ...(sheet ? [`${sheet.table.filename}: ${sheet.table.rows.length} rows; ${columns}`] : []),
      ...texts.map(({ filename, text }) => `${filename}: ${text.length} characters`),
    ];
    return { result: inputs, detail: read.join('. ') || 'No files attached' };
  });
}
