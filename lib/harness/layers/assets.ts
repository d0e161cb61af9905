import type { z } from 'zod';
import type { NewFile, StoredArtifact } from '@/lib/store/artifacts';
import { bundleFilesTool } from '@/lib/tools/batch/bundle-files';
import { type Converted, convertFileTool } from '@/lib/tools/builtin/convert-file';
import { editFileTool } from '@/lib/tools/builtin/edit-file';
import { paintTool } from '@/lib/tools/builtin/paint';
import type { Rendered } from '@/lib/tools/builtin/render';
import { writeCalendarTool } from '@/lib/tools/builtin/write-calendar';
import { inMemory } from '@/lib/tools/tool';
import type { AgentWork } from '../agent/assignment';
import type { Run } from '../run';
import type { Execution } from './execute';
import type { BoundStep } from './select';

export interface Assets {
  /** The documents to review, with their bytes as read from the store, as a download would be. */
  files: Rendered[];
  copies: Converted[];
  work: AgentWork | null;
  /** Those, and the files of a batch, an edit, a calendar or a picture, which their recipe verifies. */
  fileIds: string[];
}

/** Layer 6: stores the round's files as `created`. */
export function assets(run: Run, steps: readonly BoundStep[], { results, work }: Execution): Promise<Assets> {
  const outputsOf = <T>(wanted: string, schema: z.ZodType<T>): T[] =>
    steps.flatMap(({ id, action }) => (action === wanted && results.has(id) ? [schema.parse(results.get(id))] : []));
  const stored: StoredArtifact[] = [];

  async function storeAndReread<File extends NewFile>(files: readonly File[]): Promise<File[]> {
    const reread: File[] = [];
    for (const file of files) {
      const artifact = await run.journal.addFile(file);
      stored.push(artifact);
      reread.push({ ...file, bytes: (await run.store.artifacts.read(run.task.namespace, artifact.id)).bytes });
    }
    return reread;
  }

  return run.layer('assets', async () => {
    const files = await storeAndReread(outputsOf('render', inMemory<Rendered>()));
    const verified = [
      ...outputsOf(bundleFilesTool.action, bundleFilesTool.output).flat(),
      ...outputsOf(editFileTool.action, editFileTool.output).flatMap((result) => result.files),
      ...outputsOf(writeCalendarTool.action, writeCalendarTool.output),
      ...outputsOf(paintTool.action, paintTool.output),
    ];
    for (const file of verified) stored.push(await run.journal.addFile(file));
    const copies = await storeAndReread(outputsOf(convertFileTool.action, convertFileTool.output));
    const made = await storeAndReread((work?.products ?? []).map(({ file, previous }) => ({ ...file, previous })));
    const products = work?.products.map((product, index) => ({ ...product, file: made[index] ?? product.file })) ?? [];
    const detail = stored.map(({ filename, size, id }) => `${filename} (${size} bytes) as ${id}`).join(', ');
    return {
      result: { files, copies, work: work && { ...work, products }, fileIds: stored.map(({ id }) => id) },
      detail: detail || 'No files',
    };
  });
}
