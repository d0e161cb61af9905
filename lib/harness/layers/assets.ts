import { type Rendered, renderedSchema } from '@/lib/tools/builtin/render';
import { type Results, resultOf } from '../graph';
import type { Run } from '../run';
import type { BoundStep } from './select';

export type StoredFile = Rendered & { fileId: string };

/** Layer 6: stores the round's files as `created`. What it gives back was read from the store, as a download would be. */
export function assets(run: Run, steps: readonly BoundStep[], results: Results): Promise<StoredFile[]> {
  return run.layer('assets', async () => {
    const rendered = steps.flatMap(
      ({ id, action }) => (action === 'render' && resultOf(results, id, renderedSchema)) || [],
    );
    const files = await Promise.all(
      rendered.map(async (file) => {
        const { id } = await run.journal.addFile(file);
        const { bytes } = await run.store.artifacts.read(run.task.namespace, id);
        return { ...file, bytes, fileId: id };
      }),
    );
    const detail = files
      .map(({ filename, bytes, fileId }) => `${filename} (${bytes.length} bytes) as ${fileId}`)
      .join(', ');
    return { result: files, detail };
  });
}
