import type { Artifact } from '@/lib/core/artifact';
import { mimeOf } from '@/lib/core/formats';
import type { Task } from '@/lib/core/task';
import type { StoredArtifact } from '@/lib/store/artifacts';
import type { StoredTask } from '@/lib/store/tasks';
import type { App } from './app';

export function presentArtifact(stored: StoredArtifact): Artifact {
  const { id, filename, size, sha256, state, version, previous, createdAt, expiresAt } = stored;
  const url = `/api/artifacts/${id}/content`;
  return {
    file_id: id,
    filename,
    mime: mimeOf(filename),
    size,
    sha256,
    state,
    version,
    previous,
    url,
    created_at: createdAt.toISOString(),
    expires_at: expiresAt?.toISOString() ?? null,
  };
}

export async function presentTask({ store, namespace }: App, task: StoredTask): Promise<Task> {
  const { id, status, request, error, delivered, createdAt, finishedAt } = task;
  const { saved: _, pattern: __, ...progress } = task.progress;
  // A step that was under way when its task was cancelled never got to say so.
  const plan = progress.plan.map((step) =>
    status === 'cancelled' && step.status === 'running' ? { ...step, status: 'skipped' as const } : step,
  );
  return {
    task_id: id,
    status,
    message: request.message,
    done: progress.batch?.done ?? plan.filter((step) => step.status === 'done').length,
    total: progress.batch?.total ?? plan.length,
    error,
    parent: request.parent ?? null,
    repeat_of: request.repeat_of ?? null,
    replies: request.replies ?? [],
    ...progress,
    plan,
    question: status === 'waiting' ? progress.question : null,
    inputs: (await store.artifacts.findMany(namespace, request.files)).map(presentArtifact),
    artifacts: delivered.map(presentArtifact),
    created_at: createdAt.toISOString(),
    finished_at: finishedAt?.toISOString() ?? null,
  };
}
