import type { AgentTool } from '@/lib/tools/agent/agent-tool';
import { permissionOf } from '@/lib/tools/permissions';
import type { Brief } from '../brief';
import type { Run } from '../run';
import { mayAsk } from '../understanding/ask-missing';
import { askTool } from './ask-tool';

/** Starts the operator's MCP servers. One that fails is reported, and the task goes on without it. */
export async function serverTools(run: Run): Promise<AgentTool[]> {
  const { tools, problems } = await run.servers.discover(run.signal);
  for (const message of problems) run.notify({ code: 'server_skipped', message });
  return tools;
}

/** Octavo's own tools for the agent, less those that are denied or cannot work here. */
export async function ownTools(run: Run, briefOf: () => Brief): Promise<AgentTool[]> {
  const [{ agentTools }, { editTool }] = await Promise.all([
    import('@/lib/tools/agent/agent-tools'),
    import('./edit-tool'),
  ]);
  return [...agentTools, editTool(run, briefOf)].filter(({ name }) =>
    name === 'generate_image' ? canPaint(run) : permissionOf([name], run.permissions) !== 'deny',
  );
}

/** The tool that asks the user, while the task has its one round of questions left. */
export function askingTools(run: Run, request: string): AgentTool[] {
  return mayAsk(run) && run.permissions.ask_user !== 'deny' ? [askTool(run, request)] : [];
}

export function canPaint({ painter, permissions }: Run): boolean {
  return painter !== null && permissions.generate_image !== 'deny';
}
