import type { Command } from 'commander';

export function addMcp(program: Command): void {
  program
    .command('mcp')
    .description('run the MCP server on stdio; "octavo doctor" prints the config for your client')
    .option('--dir <folder>', 'act as if started there: read its .env and config.yaml, and let tools read its files')
    .action(async ({ dir }: { dir?: string }) => {
      const { serveStdio } = await import('@/lib/server/mcp/serve-stdio');
      await serveStdio(dir);
    });
}
