import type { ToolResult } from '@/lib/core/tool-result';
import { describeProviders, explainMissingModel } from '@/lib/models/resolve-model';
import { resolvePainter } from '@/lib/models/resolve-painter';
import { cancelTask } from '../../operations/cancel-task';
import { chat } from '../../operations/chat';
import { getHealth } from '../../operations/get-health';
import type { Call } from '../call';
import { attachAll } from '../find-file';
import { awaitTask, perform, performReply } from '../perform';
import type { Arguments } from '../specs';
import { taskResult } from '../task-result';

async function checkHealth({ app, origin }: Call): Promise<ToolResult> {
  const { models, allowedDirs, delivery } = app.config;
  const { version, model } = await getHealth(app);
  const readable = [...allowedDirs, delivery.folder];
  const lines = [
    `Octavo ${version} is running, and its database answers.`,
    model
      ? `Model: ${model.provider}/${model.name}. This check does not call it.`
      : `Content that you supply, templates, reports and checks work. ${explainMissingModel(models)}`,
    ...describeProviders(models).map(
      ({ provider, state, model, detail }) => `- ${provider}: ${state} (${state === 'not set' ? detail : model})`,
    ),
    `Pictures: ${resolvePainter(models) ? 'a provider is set' : 'no provider is set'}.`,
    ...(origin ? [] : [`Files are saved in ${delivery.folder}.`, `Paths may be read in: ${readable.join(', ')}.`]),
  ];
  return { type: 'text', content: lines.join('\n') };
}

export const taskCalls = {
  harness_run: async (call: Call, { files, ...request }: Arguments<'harness_run'>) =>
    taskResult(call, await perform(call, { ...request, files: await attachAll(call, files) })),

  get_task: async (call: Call, { task_id, wait = true }: Arguments<'get_task'>) =>
    taskResult(call, await awaitTask(wait ? call : { ...call, deadline: 0 }, task_id.trim())),

  reply_task: async (call: Call, { task_id, files, ...reply }: Arguments<'reply_task'>) =>
    taskResult(call, await performReply(call, task_id.trim(), { ...reply, files: await attachAll(call, files) })),

  cancel_task: async (call: Call, { task_id }: Arguments<'cancel_task'>) =>
    taskResult(call, await cancelTask(call.app, task_id.trim())),

  async chat({ app, signal }: Call, { message }: Arguments<'chat'>): Promise<ToolResult> {
    const { text, notices } = await chat(app, message, signal);
    return { type: 'text', content: text, notices };
  },

  health_check: checkHealth,
};
