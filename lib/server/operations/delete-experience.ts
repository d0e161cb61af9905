import { parseInput } from '@/lib/core/errors';
import { ownerSchema } from '@/lib/core/experience';
import type { App } from '../app';

export function deleteExperience({ store, namespace }: App, id: string, owner: unknown = {}): Promise<void> {
  return store.experience.remove(namespace, parseInput(ownerSchema, owner), id);
}
