import { OctavoError } from '@/lib/core/errors';
import type { App } from '../app';
import { splitRowId } from '../batch-rows';

export async function deleteArtifact({ store, namespace }: App, id: string): Promise<void> {
  if (splitRowId(id))
    throw new OctavoError('invalid_input', "A row's file goes with its batch's ZIP. Delete that instead.");
  await store.deleteFile(namespace, id);
}
