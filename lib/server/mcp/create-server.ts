import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import type { Envelope } from '@/lib/core/tool-result';
import type { App } from '../app';
import { listTools } from '../toolbox/list-tools';
import type { Runner } from '../toolbox/runner';
import { isToolName } from '../toolbox/specs';
import { version } from '../version';
import { reportProgress } from './progress';
import { resourceOf, resourceTemplate } from './resource-address';

export interface Connection {
  /** Called only when a request needs the store. */
  open(): Promise<App>;
  origin: string | null;
  runner(): Promise<Runner>;
  hasServers(): Promise<boolean>;
  /** The revision of the protocol that the client speaks. */
  revision(): string;
}

const instructions = `Octavo makes, edits and checks Word, PDF, PowerPoint and Excel files.
If you can write the text yourself, pass it to a create_ tool. Give the user result.url.
When result.next is set, do as it says. Never call a file ready while quality.verdict is needs_review.`;

function toCallResult(envelope: Envelope, revision: string): CallToolResult {
  // An older client refuses a result with a block that it does not know.
  const files = revision >= '2025-06-18' ? (envelope.result?.artifacts ?? []) : [];
  const text = JSON.stringify(envelope);
  return {
    content: [
      { type: 'text', text },
      ...files.map((file) => ({ type: 'resource_link' as const, ...resourceOf(file) })),
    ],
    structuredContent: envelope,
    isError: envelope.status === 'error',
  };
}

/** The SDK's higher layer would emit draft-07 schemas, and refuse arguments before they could be mended. */
export function createServer({ open, origin, runner, hasServers, revision }: Connection): Server {
  const server = new Server(
    { name: 'octavo', title: 'Octavo', version },
    { capabilities: { tools: {}, resources: {} }, instructions },
  );
  server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: listTools(await hasServers()) }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra) => {
    const { name } = params;
    if (!isToolName(name)) throw new McpError(ErrorCode.InvalidParams, `No tool is named "${name}".`);
    const { report, stop } = reportProgress(params._meta?.progressToken, extra.sendNotification);
    try {
      const { callTool } = await import('../toolbox/call-tool');
      const caller = { origin, runner: await runner(), signal: extra.signal, report };
      const envelope = await callTool(open, caller, name, params.arguments);
      return toCallResult(envelope, revision());
    } finally {
      stop();
    }
  });

  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [resourceTemplate] }));
  server.setRequestHandler(ListResourcesRequestSchema, async ({ params }) =>
    (await import('./resources')).listResources(await open(), params?.cursor),
  );
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params }) =>
    (await import('./resources')).readResource(await open(), origin, params.uri),
  );
  return server;
}
