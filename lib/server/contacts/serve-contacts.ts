import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { clip } from '@/lib/core/text';
import { readTable } from '@/lib/tables/read/read-table';
import type { LocalFile } from '../local-files';
import { version } from '../version';
import { lookUp } from './look-up';

/** An MCP server on stdio, which ends when its input does. */
export async function serveContacts({ name, bytes }: LocalFile, options: SheetOptions): Promise<void> {
  const table = await readTable(bytes, name, options);
  for (const { message } of table.notices) console.error(message);
  const server = new McpServer({ name: 'octavo-contacts', version });
  server.registerTool(
    'find_person',
    {
      description: `Looks up one person in the contact list. Gives: ${clip(table.columns.join(', '), 200)}.`,
      inputSchema: { query: z.string().trim().min(1).max(200).describe('A name, or another detail such as an email') },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    ({ query }) => ({ content: [{ type: 'text', text: lookUp(table, query) }] }),
  );
  await server.connect(new StdioServerTransport());
}
