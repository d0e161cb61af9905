import { z } from 'zod';
import { messageOf } from '@/lib/core/errors';
import type { Permission } from '@/lib/core/permission';
import { clip } from '@/lib/core/text';
import { sha256Of } from '@/lib/system/digest';
import type { AgentTool } from '../agent/agent-tool';
import { callTool } from './call-tool';
import type { Link } from './open-link';
import { readSchema } from './read-schema';
import type { McpSettings, ServerEntry } from './settings';

export interface Discovery {
  tools: AgentTool[];
  problems: string[];
}

const maxPages = 100;
const hint = z.boolean().catch(false);
const listedSchema = z.object({
  name: z.string().min(1),
  description: z.string().catch(''),
  inputSchema: z.unknown().optional(),
  annotations: z
    .object({ readOnlyHint: hint, destructiveHint: hint, idempotentHint: hint })
    .catch({ readOnlyHint: false, destructiveHint: false, idempotentHint: false }),
});
type Listed = z.infer<typeof listedSchema>;

/** A name that had to be changed, or that another server's could equal, ends in a digest of the true one. */
export function nameForModel(server: string, tool: string): string {
  const plain = `${server}__${tool}`;
  if (/^[\w-]{1,64}$/.test(plain) && !/__|_$/.test(server)) return plain;
  const safe = (name: string): string => name.replace(/[^A-Za-z0-9-]+/g, '_').replace(/^_|_$/g, '');
  const stem = `${safe(server).slice(0, 20) || 'mcp'}__${safe(tool) || 'tool'}`.slice(0, 55);
  return `${stem}_${sha256Of(JSON.stringify([server, tool])).slice(0, 8)}`;
}

/** The protocol takes a tool with no hints to be destructive, but most have none, and asking each time would teach users to agree. */
function permissionFor({ name, annotations }: Listed, { tools, permission }: ServerEntry): Permission {
  const byHints = annotations.destructiveHint && !annotations.readOnlyHint ? 'ask' : 'allow';
  return (Object.hasOwn(tools, name) ? tools[name] : permission) ?? byHints;
}

/** Whether a second call does no harm. Most tools give no hints, so a name that only reads counts too. */
function isRepeatable({ name, annotations }: Listed): boolean {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z]+/g, ' ');
  const onlyReads = /^(?:get|list|find|search|look ?up|read|fetch)\b(?!.*\b(?:and|or|replace)\b)/i.test(words);
  return annotations.idempotentHint || (onlyReads && !annotations.destructiveHint);
}

async function listTools(link: Link, report: (problem: string) => void): Promise<Listed[]> {
  const tools = new Map<string, Listed>();
  const cursors = new Set<unknown>();
  const deadline = Date.now() + link.entry.startTimeoutS * 2000;
  let cursor: unknown;
  do {
    cursors.add(cursor);
    const reply = await link.ask({ method: 'tools/list', params: { cursor } }, link.entry.startTimeoutS);
    if ('fault' in reply) throw new Error(reply.fault);
    if ('refusal' in reply) throw new Error(`it would not list its tools (${clip(reply.refusal, 200)}).`);
    for (const item of [reply.result.tools ?? []].flat()) {
      const { data } = listedSchema.safeParse(item);
      if (data) tools.set(data.name, data);
      else report('lists a tool with no name, which was left out.');
    }
    cursor = reply.result.nextCursor;
  } while (cursor && !cursors.has(cursor) && cursors.size < maxPages && Date.now() < deadline);
  if (cursor) report(`never ended its list of tools, so only the first ${tools.size} are used.`);
  return [...tools.values()];
}

function agentToolOf(listed: Listed, permission: Permission, link: Link, settings: McpSettings): AgentTool {
  const server = link.entry.name;
  const name = nameForModel(server, listed.name);
  const { parameters, validate } = readSchema(listed.inputSchema);
  const isReadOnly = listed.annotations.readOnlyHint;
  const trueName = name === `${server}__${listed.name}` ? '' : `${listed.name} (${server}): `;
  return {
    name,
    description: clip(trueName + (listed.description || listed.name), 4000),
    parameters,
    server: { name: server, permission },
    isReadOnly,
    isRepeatable: isRepeatable(listed),
    isStored: true,
    run: async (args, context) =>
      callTool({ tool: listed.name, args: validate(args), isReadOnly }, link, settings, context),
  };
}

/** Never rejects: whatever goes wrong is a problem to report. */
export async function discoverTools(link: Link, settings: McpSettings): Promise<Discovery> {
  const { entry } = link;
  const problems = new Set<string>();
  const report = (problem: string): void => void problems.add(`The MCP server "${entry.name}" ${problem}`);
  const listed = await listTools(link, report).catch((error) => report(`was skipped: ${messageOf(error)}`));
  if (!listed) {
    await link.close();
    return { tools: [], problems: [...problems] };
  }

  const names = listed.map(({ name }) => name);
  if (names.length === 0) report('offers no tools.');
  for (const [name, permission] of Object.entries(entry.tools)) {
    if (names.includes(name)) continue;
    const offered = clip(names.join(', '), 400) || 'none';
    report(`has no tool "${name}", so its "${permission}" in the config file does nothing. Its tools: ${offered}.`);
  }
  const tools = listed.flatMap((tool) => {
    const permission = permissionFor(tool, entry);
    try {
      return permission === 'deny' ? [] : [agentToolOf(tool, permission, link, settings)];
    } catch (error) {
      report(`gives "${tool.name}" an invalid schema, so that tool was left out: ${clip(messageOf(error), 200)}.`);
      return [];
    }
  });
  return { tools, problems: [...problems] };
}
