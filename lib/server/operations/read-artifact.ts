import type { Artifact } from '@/lib/core/artifact';
import type { App } from '../app';
import { presentArtifact } from '../present';

export async function readArtifact(
  { store, namespace }: App,
  id: string,
): Promise<{ artifact: Artifact; bytes: Uint8Array }> {
  const { artifact, bytes } = await store.artifacts.read(namespace, id);
  return { artifact: presentArtifact(artifact), bytes };
}
