import type { Shape } from '@/lib/core/content';

/** With no `PROVIDER`, the first of these that has a key is used. */
export const providerNames = ['zhipu', 'deepseek', 'dashscope', 'agnes', 'openai', 'ollama', 'local'] as const;
export type ProviderName = (typeof providerNames)[number];

export interface ProviderProfile {
  baseUrl: string;
  model: string;
  needsKey: boolean;
  /** The strictest `response_format` that is worth trying. */
  json: 'json_schema' | 'json_object';
  /** Where the model has no tool calling, tools are described in the prompt. */
  tools: 'native' | 'prompted';
  /** Request fields that turn thinking off, or down. */
  thinkingOff: Record<string, unknown> | null;
  /** The model thinks all the same, out of the same allowance of tokens, so it is given room for that. */
  thinks: boolean;
  /** Earlier replies must be sent with their `reasoning_content`. */
  returnsReasoning: boolean;
  limitField: 'max_tokens' | 'max_completion_tokens';
  /** Null where the provider's models accept only their own. */
  temperature: number | null;
  timeoutS: number;
  concurrency: number;
  /** The first wait after a rate limit that names none. It doubles with each retry. */
  rateWaitS: number;
  contextTokens: number;
  leastOutputTokens?: number;
  mostOutputTokens?: number;
  /** It drops what does not fit the context, and says nothing. */
  cutsPrompts?: boolean;
  /** A call that takes this long may come back unfinished, with a normal stop. */
  cutsRepliesAtS?: number;
  /** Where a model differs from the default one. The first match counts. */
  variants?: [RegExp, Partial<ProviderProfile>][];
  /** Retired names that users still set. */
  successors?: Record<string, string>;
  images?: { model: string; fields(shape: Shape, model: string): Record<string, unknown> };
}

function sizeOf(shape: Shape, side: number, long: number, short: number): string {
  return { square: `${side}x${side}`, landscape: `${long}x${short}`, portrait: `${short}x${long}` }[shape];
}

const common = {
  tools: 'native',
  thinks: false,
  returnsReasoning: false,
  limitField: 'max_tokens',
  temperature: 0.3,
  rateWaitS: 2,
} as const;
const hosted = { ...common, needsKey: true, timeoutS: 120, concurrency: 8 } as const;
const ownMachine = { ...common, needsKey: false, json: 'json_schema', timeoutS: 600, concurrency: 1 } as const;

export const providerProfiles: Record<ProviderName, ProviderProfile> = {
  zhipu: {
    ...hosted,
    baseUrl: 'https://open.bigmodel.cn/api/paas/v4',
    model: 'glm-4-flash-250414',
    json: 'json_object',
    thinkingOff: { thinking: { type: 'disabled' } },
    returnsReasoning: true,
    concurrency: 2,
    contextTokens: 128_000,
    leastOutputTokens: 1024,
    mostOutputTokens: 16_000,
    variants: [
      [/^glm-(?:4\.7|4\.5)-flash$/, { contextTokens: 200_000, mostOutputTokens: 128_000, concurrency: 1 }],
      [
        /^glm-5\.3/,
        { contextTokens: 1_000_000, mostOutputTokens: 128_000, thinkingOff: { reasoning_effort: 'low' }, thinks: true },
      ],
    ],
    successors: { 'glm-4-flash': 'glm-4-flash-250414', 'glm-4.5-flash': 'glm-4.7-flash' },
    images: {
      model: 'cogview-3-flash',
      fields: (shape, model) => ({
        size: model.startsWith('glm-image') ? sizeOf(shape, 1280, 1728, 960) : sizeOf(shape, 1024, 1344, 768),
      }),
    },
  },
  deepseek: {
    ...hosted,
    baseUrl: 'https://api.deepseek.com',
    model: 'deepseek-flash',
    json: 'json_object',
    thinkingOff: { thinking: { type: 'disabled' } },
    returnsReasoning: true,
    contextTokens: 1_048_576,
    mostOutputTokens: 393_216,
    // Whoever sets this name wants the thinking.
    variants: [[/^deepseek-reasoner$/, { thinkingOff: null, thinks: true }]],
    successors: { 'deepseek-chat': 'deepseek-flash', 'deepseek-reasoner': 'deepseek-flash' },
  },
  dashscope: {
    ...hosted,
    baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    model: 'qwen-plus',
    json: 'json_object',
    thinkingOff: { enable_thinking: false },
    // Its limits on tokens are counted by the minute.
    rateWaitS: 9,
    contextTokens: 1_000_000,
    mostOutputTokens: 32_768,
    cutsRepliesAtS: 300,
  },
  agnes: {
    ...hosted,
    baseUrl: 'https://apihub.agnes-ai.com/v1',
    model: 'agnes-2.5-flash',
    json: 'json_schema',
    thinkingOff: { chat_template_kwargs: { enable_thinking: false } },
    // The free tier allows ten requests a minute, and three waits from 9 s outlast one.
    concurrency: 1,
    rateWaitS: 9,
    contextTokens: 512_000,
    mostOutputTokens: 65_536,
    variants: [[/^agnes-2\.5-pro/, { contextTokens: 1_000_000 }]],
    successors: { 'agnes-2.0-flash': 'agnes-2.5-flash', 'agnes-1.5-flash': 'agnes-2.5-flash' },
    images: {
      model: 'agnes-image-2.5-flash',
      fields: (shape) => ({
        size: '1K',
        ratio: { square: '1:1', landscape: '16:9', portrait: '9:16' }[shape],
        return_base64: true,
      }),
    },
  },
  openai: {
    ...hosted,
    baseUrl: 'https://api.openai.com/v1',
    model: 'gpt-6-luna',
    json: 'json_schema',
    thinkingOff: { reasoning_effort: 'none' },
    limitField: 'max_completion_tokens',
    temperature: null,
    contextTokens: 922_000,
    mostOutputTokens: 128_000,
    // It takes tools only through the Responses API.
    variants: [[/^gpt-6-astra/, { tools: 'prompted' }]],
    images: { model: 'gpt-image-2', fields: (shape) => ({ size: sizeOf(shape, 1024, 1536, 1024) }) },
  },
  ollama: {
    ...ownMachine,
    baseUrl: 'http://localhost:11434/v1',
    model: 'qwen3.5:4b',
    thinkingOff: { reasoning_effort: 'none' },
    // Ollama's default on most machines.
    contextTokens: 4096,
    cutsPrompts: true,
  },
  local: {
    ...ownMachine,
    // Never dialled: the embedded model is reached over IPC.
    baseUrl: 'ipc://local',
    model: 'hf:unsloth/Qwen3.5-4B-GGUF/Qwen3.5-4B-Q4_K_M.gguf',
    tools: 'prompted',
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
  concurrency: 8,
  contextTokens: 16_384,
  images: providerProfiles.openai.images,
};

export function settingName(
  provider: ProviderName,
  setting: 'API_KEY' | 'MODEL' | 'IMAGE_MODEL' | 'BASE_URL' | 'CONTEXT',
): string {
  return `${provider.toUpperCase()}_${setting}`;
}
