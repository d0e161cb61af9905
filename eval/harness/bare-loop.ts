import { messageOf, OctavoError } from '@/lib/core/errors';
import { detectLanguage } from '@/lib/core/language';
import { editTool } from '@/lib/harness/agent/edit-tool';
import { openWorkspace } from '@/lib/harness/agent/workspace';
import type { Model, ToolCall, Turn } from '@/lib/models/model';
import { runtimeOf } from '@/lib/server/runtime-of';
import type { AgentContext } from '@/lib/tools/agent/agent-tool';
import { agentTools } from '@/lib/tools/agent/agent-tools';
import { previewFile } from '@/lib/tools/agent/preview-file';
import type { Arm } from './arm';

const maxTurns = 20;

const system = (today: string): string => `You are an assistant for office work. Today is ${today}.
Carry out the user's request with the tools, fully and exactly, in the language of the request. The files that you make are sent without further editing, so leave no placeholder in them.
Use the tools for arithmetic and look-ups, and invent no figure, name or date. Calls that do not depend on each other may go in one reply.
If the work cannot be done without something that is missing, ask for it. If you cannot do it, say so.
When you have finished, reply without calling a tool: answer any question, and say briefly what you made.`;

/**
 * A plain ReAct loop. It has Octavo's tools, its view of the attachments and its client for the provider, retries
 * included. It has no recipe, plan, review, repair or experience.
 */
export const bareLoop: Arm = async (app, request, attached) => {
  const { model: given, servers, office, missingModel } = runtimeOf(app);
  if (!given) throw new OctavoError('model_required', missingModel);
  const usage = { model_calls: 0, input_tokens: 0, output_tokens: 0 };
  const model: Model = {
    ...given,
    async generate(call) {
      usage.model_calls++;
      const reply = await given.generate(call);
      usage.input_tokens += reply.inputTokens;
      usage.output_tokens += reply.outputTokens;
      return reply;
    },
  };
  const { signal } = new AbortController();
  const files = attached.map((file) => ({ ...file, fileId: file.filename }));
  const workspace = openWorkspace(files);
  const materialTokens = Math.min(24_000, model.contextTokens * 0.4);
  const shared = { language: detectLanguage(request) ?? 'en', sheetOptions: {} };
  const context: AgentContext = {
    ...workspace,
    ...shared,
    signal,
    look: {},
    room: materialTokens / 3,
    office,
    painter: null,
  };
  const brief = { ...shared, request, files, texts: [], materialTokens, hasModel: true };
  const tools = [
    ...agentTools.filter(({ name }) => name !== 'generate_image'),
    editTool({ requireModel: () => model, step: (_, work) => work(signal) }, () => brief),
    ...(await servers.discover(signal)).tools,
  ];

  async function perform({ name, arguments: args, fault }: ToolCall): Promise<string> {
    const tool = tools.find((each) => each.name === name);
    if (!tool || fault) return `Error: ${tool ? 'the arguments were not valid JSON' : 'there is no such tool'}.`;
    const outcome = await tool
      .run(args, context)
      .then(workspace.keep, (error) => ({ text: messageOf(error), isError: true }));
    return outcome.isError ? `Error: ${outcome.text}` : outcome.text;
  }

  const turns: Turn[] = [];
  let ending = { answer: '', claim: 'failed', error: 'It ran out of turns.' };
  try {
    const previews = await Promise.all(
      files.map((file) => previewFile(file, context, materialTokens / 2 / files.length)),
    );
    const prompt = [...previews.map(({ text }) => `<file>\n${text}\n</file>`), request].join('\n\n');
    const call = { system: system(new Date().toISOString().slice(0, 10)), prompt, turns, tools };
    while (turns.length < maxTurns) {
      const { text, reasoning, calls } = await model.generate({
        ...call,
        maxTokens: Math.min(8000, Math.floor(model.contextTokens / 4)),
      });
      if (calls.length === 0) {
        ending = { answer: text, claim: 'ended', error: '' };
        break;
      }
      const made: Turn['calls'] = [];
      for (const each of calls) made.push({ ...each, result: await perform(each) });
      turns.push({ text, reasoning, calls: made });
    }
  } catch (error) {
    ending.error = messageOf(error);
  } finally {
    await servers.close();
  }
  return {
    ...ending,
    files: workspace.products().map(({ file }) => file),
    told: '',
    usage,
    details: { ...ending, turns },
  };
};
