import { Readable } from 'node:stream';
import type { Artifact } from '@/lib/core/artifact';
import { OctavoError } from '@/lib/core/errors';
import { refuseExpired } from '@/lib/store/artifacts';
import { sha256Of } from '@/lib/system/digest';
import { codeOf } from '@/lib/system/file-errors';
import type { App } from '../app';
import { findRow, presentRowFile, splitRowId } from '../batch-rows';
import { presentArtifact } from '../present';

export interface OpenArtifact {
  artifact: Artifact;
  pieces: AsyncIterable<Uint8Array>;
}

export async function findRowFile(app: App, { taskId, row }: { taskId: string; row: string }) {
  const found = await findRow(app, taskId, row);
  const artifact = found && presentRowFile(taskId, found);
  if (!artifact || !found.record.file) throw new OctavoError('not_found', `No file has the id "${taskId}-${row}".`);
  return { artifact, range: found.record.file, life: found.life };
}

async function openRowFile(app: App, row: { taskId: string; row: string }): Promise<OpenArtifact> {
  const { artifact, range, life } = await findRowFile(app, row);
  refuseExpired({ ...life, filename: artifact.filename }, 'Run its batch again.');
  const bytes = await app.store.batches
    .read(range)
    .catch((cause) => (codeOf(cause) === 'ENOENT' ? null : Promise.reject(cause)));
  if (bytes && sha256Of(bytes) === artifact.sha256) return { artifact, pieces: Readable.from([bytes]) };
  throw new OctavoError(
    'gone',
    `"${artifact.filename}" is lost or damaged in the data folder. Retry its task to make it again.`,
  );
}

/** A stored file, or one row's file of a batch. */
export async function openArtifact(app: App, id: string): Promise<OpenArtifact> {
  const row = splitRowId(id);
  if (row) return openRowFile(app, row);
  const { artifact, pieces } = await app.store.artifacts.open(app.namespace, id);
  return { artifact: presentArtifact(artifact), pieces };
}
