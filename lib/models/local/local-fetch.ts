import { OctavoError } from '@/lib/core/errors';
import { perProcess } from '@/lib/core/per-process';
import type { LocalInstall } from './inspect-install';
import type { Completion, HostAnswer, HostRequest } from './protocol';
import { type Host, startHost } from './start-host';

/** Carries a chat request to the model's process, so that the embedded model is called as any provider is. */
export function localFetch(install: LocalInstall): typeof fetch {
  return async (_url, init) => {
    init?.signal?.throwIfAborted();
    const host = hostFor(install);
    const answer = await host.ask(JSON.parse(String(init?.body)) as HostRequest, init?.signal);
    if (answer.kind === 'completion') return toResponse(answer.completion);
    if (answer.kind !== 'too_long') host.stop();
    throw new OctavoError(answer.kind === 'too_long' ? 'context_exceeded' : 'model_failed', explain(answer, install));
  };
}

/** Only one model is in memory at a time. */
function hostFor(install: LocalInstall): Host {
  const current = perProcess<{ host?: Host; files?: string }>('local host', () => ({}));
  const files = `${install.runtime}\n${install.weights}`;
  if (!current.host?.isRunning() || current.files !== files) {
    current.host?.stop();
    current.host = startHost(install);
    current.files = files;
  }
  return current.host;
}

function toResponse({ text, cutOff, inputTokens, outputTokens }: Completion): Response {
  return Response.json({
    choices: [{ message: { role: 'assistant', content: text }, finish_reason: cutOff ? 'length' : 'stop' }],
    usage: { prompt_tokens: inputTokens, completion_tokens: outputTokens },
  });
}

function explain(answer: Exclude<HostAnswer, { kind: 'completion' }>, { runtime, weights }: LocalInstall): string {
  switch (answer.kind) {
    case 'too_long':
      return `The prompt is too long for the local model: it takes ${answer.promptTokens} tokens, and the model holds ${answer.contextTokens} with its reply. Shorten the request and its files, or use another provider.`;
    case 'load_failed':
      return `The local model could not be loaded (${answer.message}). Check that there is enough free memory and that ${weights} is whole. To reinstall the runtime, delete ${runtime} and run "octavo model pull".`;
    case 'failed':
      return `The local model failed (${answer.message}). Try again, or use another model.`;
  }
}
