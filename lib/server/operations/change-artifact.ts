import { type Artifact, artifactChangeSchema } from '@/lib/core/artifact';
import { OctavoError, parseInput } from '@/lib/core/errors';
import type { App } from '../app';
import { splitRowId } from '../batch-rows';
import { presentArtifact } from '../present';

export async function changeArtifact({ store, namespace }: App, id: string, input: unknown): Promise<Artifact> {
  const { state } = parseInput(artifactChangeSchema, input);
  if (splitRowId(id))
    throw new OctavoError('invalid_input', "A row's file is kept with its batch's ZIP. Change that instead.");
  return presentArtifact(await store.artifacts.setState(namespace, id, state));
}
