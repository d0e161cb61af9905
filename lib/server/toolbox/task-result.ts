import type { Artifact } from '@/lib/core/artifact';
import { extensionOf } from '@/lib/core/formats';
import { checksToReview, type Quality } from '@/lib/core/quality';
import type { Task } from '@/lib/core/task';
import type { ToolResult } from '@/lib/core/tool-result';
import type { Call } from './call';
import { deliver, locate } from './deliver';

const listLimit = 30;

function shortened<Item>({ notices }: Call, name: string, items: Item[], rest: string): Item[] {
  const message = `${name} holds the first ${listLimit} of ${items.length}. ${rest}`;
  if (items.length > listLimit) notices.push({ code: 'shortened', message });
  return items.slice(0, listLimit);
}

export function withFewerFigures(call: Call, quality: Quality): Quality {
  return { ...quality, figures: shortened(call, 'quality.figures', quality.figures, 'All of them were checked.') };
}

export function adviseOn({ verdict, checks }: Quality): string | undefined {
  if (verdict === 'passed') return undefined;
  const causes = checksToReview(checks).map(({ detail }) => detail);
  return `It needs review before it is sent. Mend it, or tell the user: ${causes.join(' ')}`;
}

function nextFor({ task_id, status, question, quality }: Task): string | undefined {
  if (question) {
    const field = question.kind === 'approve' ? 'approve' : 'answer (or files)';
    return `Put the question to the user, then call reply_task with task_id "${task_id}" and ${field}.`;
  }
  if (status === 'queued' || status === 'running')
    return `The work goes on. Call get_task with task_id "${task_id}" for its result.`;
  return status === 'done' && quality ? adviseOn(quality) : undefined;
}

/** The whole task, with its main file at the top of the result. */
export async function taskResult(call: Call, task: Task): Promise<ToolResult> {
  const { status, answer, question, error, quality, batch } = task;
  const artifacts: Artifact[] = [];
  if (status === 'done') for (const artifact of task.artifacts) artifacts.push(await locate(call, artifact));
  const main = (batch && artifacts.find(({ filename }) => extensionOf(filename) === 'zip')) ?? artifacts[0];
  const file = main && (await deliver(call, main));
  const next = nextFor(task);
  return {
    type: answer ? 'text' : 'task',
    ...file,
    content: answer ?? file?.content ?? question?.text ?? error?.message ?? next ?? '',
    next,
    ...task,
    artifacts,
    degraded: task.degraded ?? undefined,
    errors: shortened(call, 'errors', task.errors, 'manifest.csv has every row.'),
    quality: quality && withFewerFigures(call, quality),
  };
}

/** For a tool that makes one thing: less the task's request, plan and costs, which `get_task` has. */
export async function workResult(call: Call, task: Task): Promise<ToolResult> {
  const { message, plan, inputs, replies, feedback, usage, parent, repeat_of, created_at, finished_at, ...result } =
    await taskResult(call, task);
  return result;
}
