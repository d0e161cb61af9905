import { z } from 'zod';
import { evaluate } from '@/lib/tables/formula/evaluate';
import { defineAgentTool } from './define-agent-tool';

const book = { date1904: false, valueAt: () => null, extent: () => ({ rows: 0, columns: 0 }) };

export const calculateTool = defineAgentTool({
  name: 'calculate',
  description: 'Work out Excel formulas.',
  isReadOnly: true,
  input: z.object({ expressions: z.array(z.string()).min(1).max(40) }),
  async run({ expressions }) {
    const here = { sheet: '', row: 1, column: 1 };
    return { text: expressions.map((each) => `${each} = ${JSON.stringify(evaluate(each, here, book))}`).join('\n') };
  },
});
