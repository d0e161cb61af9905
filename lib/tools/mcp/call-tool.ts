import type { Phrase } from '@/lib/core/language';
import { estimateTokens } from '@/lib/models/estimate-tokens';
import type { AgentContext, MadeFile, Outcome } from '../agent/agent-tool';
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

const cutNote = '[Cut: the rest did not fit. Ask for less.]';

/** Ends at a line where it can, and never inside a figure, whose first digits would be read as another. */
function cutTo(text: string, tokens: number): string {
  let [fits, exceeds] = [0, Math.min(text.length, Math.max(0, tokens) * 5) + 1];
  while (exceeds - fits > 1) {
    const middle = Math.floor((fits + exceeds) / 2);
    if (estimateTokens(text.slice(0, middle)) <= tokens) fits = middle;
    else exceeds = middle;
  }
  if (fits === text.length) return text;
  const lineEnd = text.lastIndexOf('\n', fits);
  if (lineEnd > fits / 2) return text.slice(0, lineEnd);
  return text.slice(0, fits).replace(/[\d.,]{1,40}$|[\uD800-\uDBFF]$/, '');
}

function resultOf(reply: Reply, { isReadOnly }: Call, server: string): Record<string, unknown> {
  if ('result' in reply) return reply.result;
  if ('refusal' in reply) return { isError: true, content: reply.refusal };
  const caution = reply.isSent && !isReadOnly ? 'The call may have taken effect, so check before you repeat it. ' : '';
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
  const result = resultOf(reply, call, entry.name);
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
  return {
    text: [shown, ...(isCut ? [cutNote] : []), ...remarks].join('\n').trim() || 'The tool returned nothing.',
    isError,
    isDoubtful: !isError && isDoubtful,
    // An error often repeats the model's own arguments, which must ground no figure.
    source: isError ? undefined : shown,
    files: [...pictures.map((file): MadeFile => ({ kind: 'picture', file })), ...(written?.files ?? [])],
    notices: [
      ...(isCut ? [cut] : []),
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
