import type { ArtifactPage } from '@/lib/core/artifact';
import { parseInput } from '@/lib/core/errors';
import { artifactQuerySchema } from '@/lib/core/list-queries';
import type { App } from '../app';
import { presentArtifact } from '../present';

export async function listArtifacts({ store, namespace }: App, query: unknown): Promise<ArtifactPage> {
  const { items, nextCursor } = await store.artifacts.list(namespace, parseInput(artifactQuerySchema, query));
  const artifacts = items.map((file) => ({ ...presentArtifact(file), task_id: file.taskId }));
  return { artifacts, next_cursor: nextCursor };
}
