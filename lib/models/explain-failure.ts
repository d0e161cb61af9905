import { APICallError } from 'ai';
import { z } from 'zod';
import { messageOf, OctavoError } from '@/lib/core/errors';
import { addressOf, type Endpoint } from './choose-providers';
import { settingName } from './providers';
import { rootCause } from './root-cause';

const withMessage = z.object({ message: z.string() }).transform(({ message }) => message);
const errorBodySchema = z.union([
  z.object({ error: z.union([z.string(), withMessage]) }).transform(({ error }) => error),
  withMessage,
]);

/** The status and the server's own words, when the failure was an answer from it. */
export function refusalOf(error: unknown): { status: number; said: string } | null {
  if (!APICallError.isInstance(error) || error.statusCode === undefined) return null;
  const body = error.responseBody ?? '';
  try {
    return { status: error.statusCode, said: errorBodySchema.parse(JSON.parse(body)) };
  } catch {
    return { status: error.statusCode, said: body.replace(/<[^>]*>/g, ' ') };
  }
}

/** The SDK's error is not kept as the cause, because it holds the server's words with any key that they echo. */
export function explainFailure(endpoint: Endpoint, error: unknown): OctavoError {
  const { provider } = endpoint;
  const urlName = settingName(provider, 'BASE_URL');
  const fail = (message: string, retryable: boolean) => new OctavoError('model_failed', message, { retryable });
  const quote = (words: string) => {
    const shown = redact(words, endpoint.apiKey).replace(/\s+/g, ' ').trim().slice(0, 300);
    return shown ? ` (${shown})` : '';
  };
  const refusal = refusalOf(error);
  if (refusal && refusal.status >= 300) {
    const { status, said } = refusal;
    const retryable = status === 408 || status === 429 || status >= 500;
    return fail(`${provider} answered HTTP ${status}${quote(said)}. ${remedyFor(endpoint, status)}`, retryable);
  }
  const broken = APICallError.isInstance(error) ? error.isRetryable : error instanceof TypeError;
  if (broken) {
    const remedy = `Check that the server is running, the network, and ${urlName}.`;
    const cause = quote(messageOf(rootCause(error)));
    return fail(`The connection to ${provider} at ${addressOf(endpoint)} failed${cause}. ${remedy}`, true);
  }
  // Gateways under load answer 200 with an error or with nothing, so another try may work.
  const said = quote(refusal?.said ?? messageOf(error));
  return fail(`${provider} sent something that is not a chat reply${said}. If this goes on, check ${urlName}.`, true);
}

function remedyFor({ provider, model }: Endpoint, status: number): string {
  const modelName = settingName(provider, 'MODEL');
  if (status === 401) return `Check ${settingName(provider, 'API_KEY')}.`;
  if (status === 402) return "Top up the account's balance, or use another provider.";
  if (status === 403) return `Check that ${settingName(provider, 'API_KEY')} may use ${model} and has quota left.`;
  if (status === 404 && provider === 'ollama') return `Run "ollama pull ${model}", or set ${modelName}.`;
  if (status === 404 || status === 405) {
    return `Check ${modelName} (now ${model}) and ${settingName(provider, 'BASE_URL')}, which often ends in /v1.`;
  }
  if (status === 429) return "Wait a little, check the account's quota and balance, or set FALLBACK_PROVIDER.";
  if (status === 408 || status >= 500) return 'Try again later, or set FALLBACK_PROVIDER.';
  return `Check ${modelName} (now ${model}), or shorten the request and its files.`;
}

/** Servers echo a key whole, shortened, or with its middle starred out. */
function redact(text: string, key: string | undefined): string {
  if (!key) return text;
  const hidden = '[key]';
  // A stand-in such as "x" would otherwise be found inside ordinary words.
  const whole = key.length < 8 ? text : text.replaceAll(key, hidden);
  return whole.replace(/[\w*-]+/g, (word) =>
    word === key || /\w\*{3}|\*{3}\w/.test(word) || (key.length >= 8 && word.includes(key.slice(0, 8))) ? hidden : word,
  );
}
