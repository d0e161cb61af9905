import type { Phrase } from '@/lib/core/language';
import { estimateTokens } from '@/lib/models/estimate-tokens';
import type { AgentContext, MadeFile, Outcome } from '../agent/agent-tool';
import { cutNote, cutTo } from './fit-result';
import { hideSecrets } from './hide-secrets';
import { jsonOrText, leavesOf } from './leaves-of';
import type { Link, Reply } from './open-link';
import { readResult } from './read-result';
import { readsAsFailure } from './reads-as-failure';
import type { McpSettings } from './settings';
import { watchFiles } from './watch-files';

interface Call {
  tool: string;
  args: Record<string, unknown>;
  isReadOnly: boolean;
}

function resultOf(reply: Reply, isUnsure: boolean, server: string): Record<string, unknown> {
  if ('result' in reply) return reply.result;
  if ('refusal' in reply) return { isError: true, content: reply.refusal };
  const caution = isUnsure ? 'The call may have taken effect, so check before you repeat it. ' : '';
  return { isError: true, content: `${caution}The server "${server}" failed: ${reply.fault}` };
}

export async function callTool(
  call: Call,
  link: Link,
  settings: McpSettings,
  { signal, room, language }: AgentContext,
): Promise<Outcome> {
  const { tool, args, isReadOnly } = call;
  const { entry } = link;
  const findWritten = isReadOnly ? null : await watchFiles(args, entry, settings);
  const reply = await link.ask(
    { method: 'tools/call', params: { name: tool, arguments: args } },
    entry.timeoutS,
    signal,
  );
  const isUnsure = 'fault' in reply && reply.isSent && !isReadOnly;
  const result = resultOf(reply, isUnsure, entry.name);
  const isError = result.isError === true;
  const { text: raw, pictures, unused } = readResult(result);
  const written = await findWritten?.([...leavesOf(jsonOrText(raw)), ...leavesOf(result.structuredContent)]);
  const unreviewed = written?.unreviewed ?? [];

  const whole = hideSecrets(raw, isError ? entry.secrets : entry.credentials);
  const remarks = [
    ...pictures.map(({ filename }) => `[The picture is now the file ${filename}.]`),
    ...unused.map((type) => `[Left out: content of the type ${type}.]`),
  ];
  const shown = cutTo(whole, room - estimateTokens([cutNote, ...remarks, ''].join('\n')) - 1);
  const isCut = shown.length < whole.length;
  const isEmpty = remarks.length === 0 && /^(?:\[\s*\]|\{\s*\}|null|None)?$/.test(whole);
  const isDoubtful = isEmpty
    ? isReadOnly
    : readsAsFailure(whole) || readsAsFailure(JSON.stringify(result.structuredContent ?? null));

  const who = `${entry.name}/${tool}`;
  const notice = (code: string, message: Phrase) => ({ code, message: message[language] });
  const cut = notice('mcp_result_cut', {
    en: `The result of ${who} was too long, so the model read only ${shown.length} of its ${whole.length} characters.`,
    zh: `${who} 的结果太长，共 ${whole.length} 个字符，模型只读了前 ${shown.length} 个。`,
  });
  const unanswered = notice('mcp_call_unanswered', {
    en: `A call of ${who} got no answer, and may have taken effect all the same.`,
    zh: `对 ${who} 的一次调用没有得到答复，但可能已经生效。`,
  });
  return {
    text: [shown, ...(isCut ? [cutNote] : []), ...remarks].join('\n').trim() || 'The tool returned nothing.',
    isError,
    isDoubtful: !isError && isDoubtful,
    // An error often repeats the model's own arguments, which must ground no figure.
    source: isError ? undefined : shown,
    files: [...pictures.map((file): MadeFile => ({ kind: 'picture', file })), ...(written?.files ?? [])],
    notices: [
      ...(isCut ? [cut] : []),
      ...(isUnsure ? [unanswered] : []),
      ...unused.map((type) =>
        notice('mcp_content_unused', {
          en: `${who} returned content of the type ${type}, which was left out.`,
          zh: `${who} 返回了 ${type} 类型的内容，未被使用。`,
        }),
      ),
      ...unreviewed.map(({ path, why }) =>
        notice('mcp_file_unreviewed', {
          en: `${who} wrote ${path}, which was not reviewed or delivered: ${why.en}.`,
          zh: `${who} 写入了 ${path}，该文件未经检查，也未交付：${why.zh}。`,
        }),
      ),
    ],
  };
}
