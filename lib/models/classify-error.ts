import { z } from 'zod';
import type { Cause, Failure } from './failure';
import type { ProviderName } from './providers';

/** Every part that is given must match. `code` is tried on the error's code and on its type. */
type Rule = [Cause, { status?: number[]; code?: RegExp; said?: RegExp }];

/** A provider's own rules come first. A status alone misleads: no money is 400, 402, 403 or 429. */
const ownRules: Partial<Record<ProviderName, Rule[]>> = {
  zhipu: [
    ['bad_key', { code: /^100[0-5]$/ }],
    ['no_balance', { code: /^1113$/ }],
    ['rate', { code: /^130[23]$/ }],
    ['overload', { code: /^13(?:05|12)$/ }],
    ['quota', { code: /^13(?:0[489]|1\d|2[01])$/ }],
    ['content_filter', { code: /^1301$/ }],
    ['context', { code: /^1261$/ }],
    ['unknown_model', { code: /^1211$/ }],
    ['no_access', { code: /^1220$/ }],
    ['output_limit', { code: /^1210$/, said: /max_tokens/ }],
    ['bad_request', { code: /^121[02-5]$/ }],
    ['server', { code: /^12(?:00|30|34)$/ }],
  ],
  dashscope: [
    ['quota', { said: /free allocated quota/i }],
    // Elsewhere this code means that the money has run out.
    ['rate', { code: /^(?:insufficient_quota|limit_requests|limit_burst_rate|Throttling)/ }],
  ],
};

const requestFault = [200, 400, 413, 422];
const tooLong =
  /(?:maximum|max|available) context|context (?:length|size|window)|range of input length|(?:prompt|input|messages?)(?: is| are)? too (?:long|large)|too many tokens|超长|上下文.*(?:超|长度)/i;

/** These hold for every provider, since a gateway passes on the errors of whichever is behind it. */
const commonRules: Rule[] = [
  ['bad_key', { code: /^invalid_?api_?key$/i }],
  [
    'no_balance',
    {
      code: /^(?:insufficient_(?:user_)?quota|credit_balance_exhausted|Arrearage|CommodityNotPurchased)$|BillOverdue$/,
    },
  ],
  ['no_balance', { said: /insufficient balance|余额不足/i }],
  ['quota', { code: /_(?:spend|usage)_limit_exceeded$|FreeTierOnly$/ }],
  ['quota', { said: /API usage limit reached/i }],
  ['unknown_model', { code: /^model_?not_?found$/i }],
  ['unknown_model', { said: /supported API model names|model not exist|no available channel for model/i }],
  [
    'content_filter',
    { code: /^(?:data_?inspection_?failed|moderation_blocked|content_filter|content_policy_violation)$/i },
  ],
  [
    'content_filter',
    {
      status: requestFault,
      said: /content exists risk|(?:inappropriate|sensitive) content|content (?:policy|filter)|敏感/i,
    },
  ],
  ['context', { code: /^(?:context_length_exceeded|exceed_context_size_error)$/ }],
  ['context', { status: [...requestFault, 500], said: tooLong }],
  [
    'output_limit',
    {
      status: requestFault,
      said: /max_(?:completion_)?tokens.*(?:too (?:large|high)|range|should be|less than|at most|exceed|超过|范围|<=)/i,
    },
  ],
  // One request is over the limit for a minute, so no wait can help.
  ['context', { status: [429], said: /request too large/i }],
  ['rate', { code: /^(?:rate_limit_exceeded|slow_down)$/ }],
  ['bad_key', { status: [401] }],
  ['no_balance', { status: [402] }],
  ['no_access', { status: [403] }],
  ['unknown_model', { status: [404, 405, 410] }],
  ['context', { status: [413] }],
  ['rate', { status: [429] }],
  ['overload', { status: [503, 529] }],
  ['server', { status: [408, 409] }],
];

const label = z.union([z.string(), z.number().transform(String)]).catch('');
const detailSchema = z.object({ message: z.string().catch(''), code: label, type: label });
const errorSchema = z.union([
  z.object({ error: detailSchema }).transform(({ error }) => error),
  z.object({ error: z.string() }).transform(({ error }) => ({ message: error, code: '', type: '' })),
  detailSchema.refine(({ message }) => message),
]);

/** Names the cause of an answer that is not what was asked for, whatever its status. */
export function classifyError(provider: ProviderName, status: number, body: unknown, text: string): Failure {
  const {
    message: said,
    code,
    type,
  } = errorSchema.safeParse(body).data ?? { message: text.slice(0, 4000).replace(/<[^>]*>/g, ' '), code: '', type: '' };
  // An error inside a 200 often has the status that it deserves as its code.
  const meant = status < 300 && /^[45]\d\d$/.test(code) ? Number(code) : status;
  const rule = [...(ownRules[provider] ?? []), ...commonRules].find(
    ([, when]) =>
      (when.status?.includes(meant) ?? true) &&
      (!when.code || when.code.test(code) || when.code.test(type)) &&
      (when.said?.test(said) ?? true),
  );
  const byStatus = meant >= 500 ? 'server' : meant >= 400 ? 'bad_request' : 'garbled';
  return { cause: rule?.[0] ?? byStatus, status, code, said };
}

/** Reasons for finishing that make a reply a failure, though its status is 200. */
export const failedFinishes = new Map<string, Cause>([
  ['sensitive', 'content_filter'],
  ['content_filter', 'content_filter'],
  ['network_error', 'server'],
  ['aborted', 'server'],
  ['error', 'server'],
  ['insufficient_system_resource', 'overload'],
  ['model_context_window_exceeded', 'context'],
]);

/** The sizes that a server states when it finds a request too long. */
export function statedSizes(said: string): { contextTokens?: number; promptTokens?: number } {
  const numberAt = (pattern: RegExp) => {
    const digits = pattern.exec(said)?.slice(1).find(Boolean);
    return digits ? Number(digits.replaceAll(',', '')) : undefined;
  };
  return {
    contextTokens: numberAt(
      /context (?:length|size)(?: is| of)?(?: only)? \(?(\d[\d,]{2,})|input length should be \[1, ?(\d{3,})\]/i,
    ),
    promptTokens: numberAt(/(\d+) (?:in the messages|input tokens)/),
  };
}
