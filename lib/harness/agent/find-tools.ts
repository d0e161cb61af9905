import type { AgentTool } from '@/lib/tools/agent/agent-tool';
import { permissionOf } from '@/lib/tools/permissions';
import { agentTools } from '@/lib/tools/registry';
import type { Run } from '../run';

/** Starts the operator's MCP servers. One that fails is reported, and the task goes on without it. */
export async function serverTools(run: Run): Promise<AgentTool[]> {
  const { tools, problems } = await run.servers.discover(run.signal);
  for (const message of problems) run.notify({ code: 'server_skipped', message });
  return tools;
}

/** Octavo's own tools for the agent, less those that are denied or cannot work here. */
export function ownTools({ permissions, painter }: Run, ...more: AgentTool[]): AgentTool[] {
  return [...agentTools(), ...more].filter(
    ({ name }) => permissionOf([name], permissions) !== 'deny' && (name !== 'generate_image' || painter !== null),
  );
}
