import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { countThreads } from './count-threads';
import type { ChatItem, LlamaModule } from './llama-types';
import type { HostAnswer, HostRequest } from './protocol';
import { toGrammarSchema } from './to-grammar-schema';

export type Engine = (request: HostRequest) => Promise<HostAnswer>;

/** Thinking takes minutes on a CPU. Each family of models has its own switch for it. */
const withoutThinking = {
  qwen: { thoughts: 'discourage' },
  gemma4: { reasoning: false },
  harmony: { reasoningEffort: 'low' },
};
/** Kept free, since a context that fills up is shifted, and that drops the start of the prompt. */
const marginTokens = 16;
const leastReplyTokens = 256;

export async function loadEngine(runtime: string, weights: string, contextTokens: number): Promise<Engine> {
  const entry = pathToFileURL(join(runtime, 'node_modules', 'node-llama-cpp', 'dist', 'index.js'));
  const { getLlama, resolveChatWrapper, LlamaChat }: LlamaModule = await import(entry.href);
  const llama = await getLlama({ build: 'never', skipDownload: true, progressLogs: false });
  const threads = countThreads(llama.cpuMathCores);
  llama.maxThreads = threads;
  const model = await llama.loadModel({ modelPath: weights });
  const context = await model.createContext({ contextSize: contextTokens, threads });
  let chatWrapper = resolveChatWrapper(model, { customWrapperSettings: withoutThinking });
  // Set apart from the others, as it changes the template by which a known family is recognised.
  if (chatWrapper.wrapperName === 'JinjaTemplate') {
    chatWrapper = resolveChatWrapper(model, { customWrapperSettings: { jinjaTemplate: { reasoning: false } } });
  }
  const chat = new LlamaChat({ contextSequence: context.getSequence(), chatWrapper });

  return async (request) => {
    const chatHistory: ChatItem[] = [
      ...request.messages.map(
        ({ role, content }): ChatItem =>
          role === 'assistant'
            ? { type: 'model', response: [content] }
            : { type: role === 'system' ? role : 'user', text: content },
      ),
      { type: 'model', response: [] },
    ];
    const inputTokens = chatWrapper.generateContextState({ chatHistory }).contextText.tokenize(model.tokenizer).length;
    const room = contextTokens - inputTokens - marginTokens;
    if (room < Math.min(request.max_tokens, leastReplyTokens)) {
      return { kind: 'too_long', promptTokens: inputTokens, contextTokens };
    }
    const schema = request.response_format?.json_schema?.schema;
    let outputTokens = 0;
    const { response, metadata } = await chat.generateResponse(chatHistory, {
      maxTokens: Math.min(request.max_tokens, room),
      temperature: request.temperature,
      seed: 1,
      repeatPenalty: { penalty: 1.1, lastTokens: 128, penalizeNewLine: false },
      budgets: { thoughtTokens: 0 },
      grammar: schema && (await llama.createGrammarForJsonSchema(toGrammarSchema(schema))),
      onResponseChunk: ({ tokens }) => {
        outputTokens += tokens.length;
      },
    });
    const cutOff = metadata.stopReason !== 'eogToken' && metadata.stopReason !== 'stopGenerationTrigger';
    return { kind: 'completion', completion: { text: response, cutOff, inputTokens, outputTokens } };
  };
}
