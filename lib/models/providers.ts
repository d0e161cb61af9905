/** With no `PROVIDER`, the first of these that has a key is used. */
export const providerNames = ['zhipu', 'deepseek', 'dashscope', 'agnes', 'openai', 'ollama', 'local'] as const;
export type ProviderName = (typeof providerNames)[number];

export interface ProviderProfile {
  baseUrl: string;
  model: string;
  needsKey: boolean;
  /** The strictest `response_format` that is worth trying. */
  json: 'json_schema' | 'json_object';
  /** Request fields that turn thinking off. A model that thinks all the same is given room for it. */
  thinkingOff: Record<string, unknown> | null;
  /** Models that are known to refuse those fields. */
  alwaysThinks?: RegExp;
  limitField: 'max_tokens' | 'max_completion_tokens';
  /** Null where the provider's models accept only their own. */
  temperature: number | null;
  timeoutS: number;
  concurrency: number;
  contextTokens: number;
}

const common = { limitField: 'max_tokens', temperature: 0.3 } as const;
const hosted = { ...common, needsKey: true, timeoutS: 120, concurrency: 4, contextTokens: 128_000 } as const;
const ownMachine = { ...common, needsKey: false, json: 'json_schema', timeoutS: 600, concurrency: 1 } as const;

export const providerProfiles: Record<ProviderName, ProviderProfile> = {
  zhipu: {
    ...hosted,
    baseUrl: 'https://open.bigmodel.cn/api/paas/v4',
    model: 'glm-4-flash-250414',
    json: 'json_object',
    thinkingOff: { thinking: { type: 'disabled' } },
    alwaysThinks: /^glm-5\.3/,
    concurrency: 2,
  },
  deepseek: {
    ...hosted,
    baseUrl: 'https://api.deepseek.com',
    model: 'deepseek-flash',
    json: 'json_object',
    thinkingOff: { thinking: { type: 'disabled' } },
  },
  dashscope: {
    ...hosted,
    baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    model: 'qwen-plus',
    json: 'json_object',
    thinkingOff: { enable_thinking: false },
  },
  agnes: {
    ...hosted,
    baseUrl: 'https://apihub.agnes-ai.com/v1',
    model: 'agnes-2.5-flash',
    json: 'json_schema',
    thinkingOff: { chat_template_kwargs: { enable_thinking: false } },
    // The free tier allows ten requests a minute.
    concurrency: 1,
  },
  openai: {
    ...hosted,
    baseUrl: 'https://api.openai.com/v1',
    model: 'gpt-6-luna',
    json: 'json_schema',
    thinkingOff: { reasoning_effort: 'none' },
    limitField: 'max_completion_tokens',
    temperature: null,
  },
  ollama: {
    ...ownMachine,
    baseUrl: 'http://localhost:11434/v1',
    model: 'qwen3.5:4b',
    thinkingOff: { reasoning_effort: 'none' },
    // Ollama's default on most machines. It drops what does not fit, and says nothing.
    contextTokens: 4096,
  },
  local: {
    ...ownMachine,
    // Never dialled: the embedded model is reached over IPC.
    baseUrl: 'ipc://local',
    model: 'hf:unsloth/Qwen3.5-4B-GGUF/Qwen3.5-4B-Q4_K_M.gguf',
    thinkingOff: null,
    contextTokens: 8192,
  },
};

/** `openai` at another address. Nothing is known of that server, so it gets no vendor's fields. */
export const compatibleProfile: Omit<ProviderProfile, 'baseUrl'> = {
  ...ownMachine,
  // A server with one model ignores the name, and one with several answers that it needs one.
  model: 'default',
  thinkingOff: null,
  timeoutS: 300,
  concurrency: 4,
  contextTokens: 16_384,
};

export function settingName(provider: ProviderName, setting: 'API_KEY' | 'MODEL' | 'BASE_URL'): string {
  return `${provider.toUpperCase()}_${setting}`;
}
