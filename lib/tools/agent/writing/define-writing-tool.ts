import { z } from 'zod';
import type { OutputFormat } from '@/lib/core/formats';
import type { AgentTool } from '../agent-tool';
import { defineAgentTool } from '../define-agent-tool';
import { formatNamed, isCsv, nameFile } from './name-file';

interface Definition extends Pick<AgentTool, 'name' | 'description'> {
  /** For a name with no extension. Any of these tools writes any format that a name asks for. */
  format: OutputFormat;
}

export function defineWritingTool({ format, ...tool }: Definition): AgentTool {
  return defineAgentTool({
    ...tool,
    input: z.object({ filename: z.string(), content: z.string('give the whole text of the file, as Markdown') }),
    isReadOnly: false,
    uses: ({ filename }) => [`write_${formatNamed(String(filename)) ?? format}`],
    async run({ filename, content }, context) {
      const { writeFile } = await import('./write-file');
      return writeFile({ ...nameFile(filename, format), isCsv: isCsv(filename) }, content, context);
    },
  });
}
