import { addressOf, type Endpoint } from './choose-providers';
import type { Failure } from './failure';
import { settingName } from './providers';
import { redact } from './redact';

/** What happened, in the server's words too, and what to do. */
export function explainFailure(endpoint: Endpoint, failure: Failure): string {
  const [what, remedy] = accountOf(endpoint, failure);
  return failure.message ?? `${what}${evidenceOf(endpoint, failure)}. ${remedy}`;
}

/** The same without the server's words, which differ from call to call. */
export function summariseFailure(endpoint: Endpoint, failure: Failure): string {
  return accountOf(endpoint, failure).join('. ');
}

function evidenceOf({ secrets }: Endpoint, { status, code, said }: Failure): string {
  const label = [status && `HTTP ${status}`, code !== String(status) && code].filter(Boolean).join(', ');
  const evidence = redact([label, said.trim().slice(0, 1000)].filter(Boolean).join(': '), secrets);
  return evidence && ` (${evidence.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 300)})`;
}

function accountOf(endpoint: Endpoint, { cause }: Failure): [what: string, remedy: string] {
  const { provider, model, modelSetting } = endpoint;
  const keyName = settingName(provider, 'API_KEY');
  const urlName = settingName(provider, 'BASE_URL');
  const later = 'Try again later, or set FALLBACK_PROVIDER.';
  switch (cause) {
    case 'not_set_up':
      return [`${provider} cannot be used`, `${endpoint.problem}.`];
    case 'bad_key':
      return [`${provider} did not accept the key`, `Check ${keyName}, and that it is for the region of ${urlName}.`];
    case 'no_balance':
      return [`The ${provider} account has no balance left`, 'Top it up, or use another provider.'];
    case 'quota':
      return [
        `The ${provider} account has used up its quota`,
        'Raise the quota, wait for it to renew, or use another provider.',
      ];
    case 'unknown_model':
      return [
        `${provider} does not serve the model ${model}`,
        provider === 'ollama'
          ? `Run "ollama pull ${model}", or set ${modelSetting}.`
          : `Check ${modelSetting} and ${urlName}${provider === 'openai' ? ', which often ends in /v1' : ''}.`,
      ];
    case 'no_access':
      return [`${provider} denied access to ${model}`, `Check that ${keyName} may use it, or set ${modelSetting}.`];
    case 'broken':
      return [`${provider} could not finish the work`, later];
    case 'rate':
      return [`${provider} is limiting the rate of requests`, later];
    case 'overload':
      return [`${provider} is overloaded or still starting`, later];
    case 'server':
      return [`${provider} had a server error`, later];
    case 'unreachable':
      return [
        `The connection to ${provider} at ${addressOf(endpoint)} failed`,
        `Check that the server is running, the network, and ${urlName}.`,
      ];
    case 'garbled':
      return [`${provider} sent something that is not a reply`, `If this goes on, check ${urlName}.`];
    case 'timeout':
      return [
        `${provider} gave no reply in ${endpoint.timeoutS} s`,
        'Raise OCTAVO_MODEL_TIMEOUT_S, or use a faster model.',
      ];
    case 'context':
      return [
        `The prompt is too long for ${provider}/${model}`,
        provider === 'ollama'
          ? 'Shorten the request and its files, or start Ollama with a larger OLLAMA_CONTEXT_LENGTH and set OLLAMA_CONTEXT to match.'
          : 'Shorten the request and its files, or use a model with a larger context.',
      ];
    case 'output_limit':
      return [`${provider}/${model} cannot write a reply this long`, `Set ${modelSetting} to another model.`];
    case 'content_filter':
      return [
        `The content filter of ${provider} blocked the request or its reply`,
        'Reword the request, or take the passage out of its files.',
      ];
    case 'refusal':
      return [`${provider}/${model} declined the request`, 'Reword the request.'];
    case 'bad_request':
      return [`${provider} refused the request as invalid`, `Check ${modelSetting} (now ${model}) and ${urlName}.`];
  }
}
