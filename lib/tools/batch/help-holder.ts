import { OctavoError } from '@/lib/core/errors';
import { keyOf } from '@/lib/system/digest';
import type { ToolContext } from '../tool';
import type { Entry } from './batch';
import { inLanes } from './in-lanes';
import { asOnePiece, type Maker } from './maker';
import type { Helper } from './sharing';

/** The holder takes a helper's chunk only if both have worked out the same one. */
export function chunkKey(files: readonly { filename: string; key: string }[]): string {
  return keyOf(JSON.stringify(files.map(({ filename, key }) => [filename, key])));
}

/** Makes chunks for the task's holder while it has any to spare, and then ends this run of the task. */
export async function helpHolder<Input>(
  helper: Helper,
  entries: readonly Entry[],
  maker: Maker<Input>,
  { batch: context, signal }: ToolContext,
): Promise<never> {
  await inLanes(maker.chunksAtOnce, signal, (room) =>
    asOnePiece(maker, context, async () => {
      const index = await helper.take();
      if (index === null) return false;
      const files = entries
        .slice(index * maker.chunkSize, (index + 1) * maker.chunkSize)
        .flatMap((entry) => (entry.fault ? [] : { filename: entry.filename, ...maker.prepare(entry) }));
      const { pack, ...made } = await maker.make(
        files.map(({ input }) => input),
        room,
      );
      signal.throwIfAborted();
      await helper.handIn(index, { ...made, key: chunkKey(files), length: pack.length });
      return true;
    }),
  );
  throw new OctavoError('lease_lost', 'The rest of the batch is its holder’s.');
}
