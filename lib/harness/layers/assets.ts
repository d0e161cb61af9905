import { bundleFilesTool } from '@/lib/tools/batch/bundle-files';
import { type Rendered, renderedSchema } from '@/lib/tools/builtin/render';
import { type Results, resultOf } from '../graph';
import type { Run } from '../run';
import type { BoundStep } from './select';

export interface Assets {
  /** The documents to review, with their bytes as read from the store, as a download would be. */
  files: Rendered[];
  /** Those and a batch's bundle, whose files were verified as they were made. */
  fileIds: string[];
}

/** Layer 6: stores the round's files as `created`. */
export function assets(run: Run, steps: readonly BoundStep[], results: Results): Promise<Assets> {
  return run.layer('assets', async () => {
    const rendered = steps.flatMap(
      ({ id, action }) => (action === 'render' && resultOf(results, id, renderedSchema)) || [],
    );
    const bundled = steps.flatMap(
      ({ id, action }) => (action === 'bundle' && resultOf(results, id, bundleFilesTool.output)) || [],
    );
    const files: Rendered[] = [];
    const stored = [];
    for (const file of rendered) {
      const artifact = await run.journal.addFile(file);
      stored.push(artifact);
      files.push({ ...file, bytes: (await run.store.artifacts.read(run.task.namespace, artifact.id)).bytes });
    }
    for (const file of bundled) stored.push(await run.journal.addFile(file));
    const detail = stored.map(({ filename, size, id }) => `${filename} (${size} bytes) as ${id}`).join(', ');
    return { result: { files, fileIds: stored.map(({ id }) => id) }, detail };
  });
}
