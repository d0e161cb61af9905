import { type Artifact, artifactChangeSchema } from '@/lib/core/artifact';
import { parseInput } from '@/lib/core/errors';
import type { App } from '../app';
import { presentArtifact } from '../present';

export async function changeArtifact({ store, namespace }: App, id: string, input: unknown): Promise<Artifact> {
  const { state } = parseInput(artifactChangeSchema, input);
  return presentArtifact(await store.artifacts.setState(namespace, id, state));
}
