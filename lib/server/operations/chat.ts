import { OctavoError, parseInput } from '@/lib/core/errors';
import type { Notice } from '@/lib/core/notice';
import { taskRequestSchema } from '@/lib/core/task';
import { explainMissingModel, resolveModel } from '@/lib/models/resolve-model';
import type { App } from '../app';

const system = `You are Octavo, an assistant for office work. Reply briefly, in the language of the message.
When the message lacks something that you need, ask for it. Invent no names, dates or figures.
In this conversation you cannot open or make files, so never say that you did.`;

/** One reply of the model. It is no task, so it is neither stored nor checked. */
export async function chat(
  { config }: App,
  message: string,
  signal: AbortSignal,
): Promise<{ text: string; notices: Notice[] }> {
  const prompt = parseInput(taskRequestSchema.shape.message, message, 'message');
  const model = resolveModel(config.models);
  if (!model) throw new OctavoError('model_required', explainMissingModel(config.models));
  const { text, cutOff, notices, from } = await model.generate({
    system,
    prompt,
    maxTokens: 1500,
    signal,
    onEvent: ({ kind, detail }) => kind === 'fallback' && console.error(`octavo: ${detail}`),
  });
  if (text.trim() === '') throw new OctavoError('bad_reply', `${from} gave an empty reply.`);
  const cut = { code: 'cut_off', message: 'The reply broke off before its end. For a long text, use create_document.' };
  return { text: text.trim(), notices: cutOff ? [...notices, cut] : notices };
}
