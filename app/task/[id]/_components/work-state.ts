import { hasEnded, type PlanStep, type TaskStatus } from '@/lib/core/task';
import { type Layer, layers, type TraceEvent } from '@/lib/core/trace';

export type WorkState = PlanStep['status'] | 'stopped';

/** A task that ends early or is queued again keeps its steps as they were last saved. */
export function stepState({ status, attempts }: PlanStep, task: TaskStatus): WorkState {
  if (task === 'queued' || (task === 'waiting' && status === 'running')) return status === 'done' ? 'done' : 'pending';
  if (!hasEnded(task) || status === 'done' || status === 'failed') return status;
  return attempts > 0 ? 'stopped' : 'skipped';
}

const restarts = ['retry', 'reply'];

/** The index of the layer that is at work, or at which the work stopped. An event marks the end of its layer. */
function layerReached(status: TaskStatus, trace: readonly TraceEvent[]): number {
  const indexOf = (node: string): number => (layers as readonly string[]).indexOf(node);
  const last = trace.findLast(({ node }) => node === 'repair' || restarts.includes(node) || indexOf(node) >= 0);
  if (!last || restarts.includes(last.node) || status === 'queued') return 0;
  if (last.node === 'repair') return indexOf('execute');
  return indexOf(last.node) + (/^(?:Failed|Waiting): /.test(last.detail) ? 0 : 1);
}

const stateAtReached: Record<TaskStatus, WorkState> = {
  queued: 'pending',
  running: 'running',
  waiting: 'pending',
  done: 'skipped',
  failed: 'failed',
  cancelled: 'stopped',
};

export function layerStates(status: TaskStatus, trace: readonly TraceEvent[]): { layer: Layer; state: WorkState }[] {
  const reached = layerReached(status, trace);
  const later = hasEnded(status) ? 'skipped' : 'pending';
  return layers.map((layer, index) => {
    if (index === reached) return { layer, state: stateAtReached[status] };
    return { layer, state: index < reached ? 'done' : later };
  });
}
