import type { Artifact } from '@/lib/core/artifact';
import type { App } from '../app';
import { presentArtifact } from '../present';

export async function getArtifact({ store, namespace }: App, id: string): Promise<Artifact> {
  return presentArtifact(await store.artifacts.get(namespace, id));
}
