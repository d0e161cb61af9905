import { describeError } from '@/lib/core/errors';
import type { Envelope, ToolResult } from '@/lib/core/tool-result';
import type { App } from '../app';
import type { Call, Caller } from './call';
import { fileCalls } from './calls/files';
import { taskCalls } from './calls/tasks';
import { writingCalls } from './calls/writing';
import { readArguments } from './read-arguments';
import { type Arguments, specs, type ToolName } from './specs';

const calls: { [Name in ToolName]: (call: Call, values: Arguments<Name>) => Promise<ToolResult> } = {
  ...writingCalls,
  ...taskCalls,
  ...fileCalls,
};

/** Never rejects: what goes wrong, opening the store included, is in the envelope. */
export async function callTool<Name extends ToolName>(
  open: () => Promise<App>,
  caller: Caller,
  tool: Name,
  given: unknown,
): Promise<Envelope> {
  const started = Date.now();
  try {
    const { values, notices } = readArguments(tool, given);
    const app = await open();
    const deadline = started + app.config.delivery.waitS * 1000;
    const own = await calls[tool]({ ...caller, app, deadline, notices }, values);
    const result = { ...own, notices: [...(own.notices ?? []), ...notices] };
    // Reading or stopping a task succeeds, whatever became of the task.
    const isWork = !['reads', 'stops'].includes(specs[tool].effect);
    const cancelled = { code: 'cancelled' as const, message: `Task ${result.task_id} was cancelled.` };
    const error = isWork && (result.status === 'cancelled' ? cancelled : result.error);
    return error ? { status: 'error', tool, error, result } : { status: 'success', tool, result };
  } catch (cause) {
    const error = describeError(cause);
    if (error.code === 'internal' && !caller.signal.aborted) console.error(cause);
    return { status: 'error', tool, error };
  }
}
