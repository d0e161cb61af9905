// node-llama-cpp is installed by `octavo model pull` and is no dependency, so these are the few parts of it that we use.

export type ChatItem = { type: 'system' | 'user'; text: string } | { type: 'model'; response: string[] };

export interface LlamaModel {
  tokenizer: unknown;
  createContext(options: { contextSize: number; threads: number }): Promise<{ getSequence(): unknown }>;
}

export interface Llama {
  cpuMathCores: number;
  maxThreads: number;
  loadModel(options: { modelPath: string }): Promise<LlamaModel>;
  createGrammarForJsonSchema(schema: object): Promise<unknown>;
}

export interface ChatWrapper {
  wrapperName: string;
  generateContextState(options: { chatHistory: ChatItem[] }): {
    contextText: { tokenize(tokenizer: unknown): number[] };
  };
}

export interface LlamaChat {
  generateResponse(
    history: ChatItem[],
    options: {
      maxTokens: number;
      temperature: number | undefined;
      seed: number;
      repeatPenalty: { penalty: number; lastTokens: number; penalizeNewLine: boolean };
      budgets: { thoughtTokens: number };
      grammar: unknown;
      onResponseChunk(chunk: { tokens: number[] }): void;
    },
  ): Promise<{ response: string; metadata: { stopReason: string } }>;
}

export interface LlamaModule {
  getLlama(options: { build: 'never'; skipDownload: true; progressLogs: false }): Promise<Llama>;
  resolveChatWrapper(model: LlamaModel, options: { customWrapperSettings: Record<string, object> }): ChatWrapper;
  LlamaChat: new (options: { contextSequence: unknown; chatWrapper: ChatWrapper }) => LlamaChat;
}
