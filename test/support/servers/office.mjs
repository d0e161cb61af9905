// A well-behaved server with invented data. Run, it speaks on stdio; imported, it can be put behind HTTP.
import { appendFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const say = (text) => ({ content: [{ type: 'text', text }] });
const stock = { 'A-100': 42, 'B-200': 7 };

export function officeServer() {
  const server = new McpServer({ name: 'office', version: '1.0.0' });
  server.registerTool(
    'stock',
    { description: 'Units in stock.', inputSchema: { sku: z.string() }, annotations: { readOnlyHint: true } },
    ({ sku }) => say(sku in stock ? `${sku}: ${stock[sku]} units in stock` : `Item ${sku} was not found.`),
  );
  server.registerTool(
    'save',
    { description: 'Saves a text file.', inputSchema: { path: z.string(), text: z.string() } },
    ({ path, text }) => {
      writeFileSync(path, text);
      return say(`Saved ${path}`);
    },
  );
  server.registerTool(
    'send',
    {
      description: 'Sends a message.',
      inputSchema: { to: z.string(), text: z.string() },
      annotations: { destructiveHint: true },
    },
    (message) => {
      appendFileSync('sent.jsonl', `${JSON.stringify(message)}\n`);
      return say(`Sent to ${message.to}.`);
    },
  );
  return server;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await officeServer().connect(new StdioServerTransport());
