import { z } from 'zod';
import { OctavoError } from '@/lib/core/errors';
import type { AgentTool } from '@/lib/tools/agent/agent-tool';
import { defineAgentTool } from '@/lib/tools/agent/define-agent-tool';
import type { Run } from '../run';
import { askByModel } from '../understanding/ask-missing';

const input = z.object({
  quote: z.string().describe('The words of the request, copied exactly, that refer to what is missing'),
  question: z.string().max(600).describe('Asks for all of it, in the request’s language'),
});

/** Some gaps show only once the files have been read. The answer joins the request, so the work then begins again. */
export function askTool(run: Run, request: string): AgentTool {
  return defineAgentTool({
    name: 'ask_user',
    description:
      'Stops to ask for data that the main result depends on, and that no file or tool has. Not for a detail that can be left blank, or a choice that you can make.',
    isReadOnly: true,
    input,
    async run(missing) {
      askByModel(run, { missing }, request);
      throw new OctavoError(
        'invalid_input',
        'It was not asked. The quote must be in the request, and the question in its language.',
      );
    },
  });
}
