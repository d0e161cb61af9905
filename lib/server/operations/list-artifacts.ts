import type { ArtifactPage } from '@/lib/core/artifact';
import { parseInput } from '@/lib/core/errors';
import { pageQuerySchema } from '@/lib/core/page';
import type { App } from '../app';
import { presentArtifact } from '../present';

export async function listArtifacts({ store, namespace }: App, query: unknown): Promise<ArtifactPage> {
  const { items, nextCursor } = await store.artifacts.list(namespace, parseInput(pageQuerySchema, query));
  return { artifacts: items.map(presentArtifact), next_cursor: nextCursor };
}
