// An MCP server with one tool, over the rows in its argument. The first row is the header.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const [header = [], ...rows] = z.array(z.array(z.coerce.string())).parse(JSON.parse(process.argv[2] ?? '[]'));
const server = new McpServer({ name: 'directory', version: '1' });
server.registerTool(
  'search_directory',
  {
    description: `Searches the company’s directory of people, customers, suppliers and products, and gives the entries that contain the text. Each has: ${header.join(', ')}.`,
    inputSchema: { text: z.string() },
    annotations: { readOnlyHint: true },
  },
  ({ text }) => {
    const found = rows.filter((row) => row.join(' ').toLowerCase().includes(text.trim().toLowerCase()));
    const entries = found.map((row) => Object.fromEntries(header.map((heading, at) => [heading, row[at]])));
    return { content: [{ type: 'text', text: entries.length > 0 ? JSON.stringify(entries) : 'Nothing was found.' }] };
  },
);
await server.connect(new StdioServerTransport());
