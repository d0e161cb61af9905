import type { Artifact } from '@/lib/core/artifact';
import type { App } from '../app';
import { splitRowId } from '../batch-rows';
import { presentArtifact } from '../present';
import { openArtifact } from './open-artifact';

export async function getArtifact(app: App, id: string): Promise<Artifact> {
  if (splitRowId(id)) return (await openArtifact(app, id)).artifact;
  return presentArtifact(await app.store.artifacts.get(app.namespace, id));
}
