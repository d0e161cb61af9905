import type { Artifact } from '@/lib/core/artifact';
import type { App } from '../app';
import { splitRowId } from '../batch-rows';
import { presentArtifact } from '../present';
import { findRowFile } from './open-artifact';

export async function getArtifact(app: App, id: string): Promise<Artifact> {
  const row = splitRowId(id);
  if (row) return (await findRowFile(app, row)).artifact;
  return presentArtifact(await app.store.artifacts.get(app.namespace, id));
}
