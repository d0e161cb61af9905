import type { TraceEvent } from '@/lib/core/trace';
import type { App } from '../app';

export function getTrace({ store, namespace }: App, id: string): Promise<TraceEvent[]> {
  return store.tasks.trace(namespace, id);
}
