import { z } from 'zod';
import { parseInput } from '@/lib/core/errors';
import type { AgentContext, AgentTool, Outcome } from './agent-tool';

interface Definition<Args> extends Omit<AgentTool, 'parameters' | 'run' | 'server'> {
  /** Flat: each field is a string, a number, a boolean or a list of strings. */
  input: z.ZodType<Args>;
  run(args: Args, context: AgentContext): Promise<Outcome>;
}

type Fields = Record<string, { type?: unknown }>;

/** Models send null or "" for a field that they mean to leave out, a number as text, and one item for a list. */
function forgive(args: Record<string, unknown>, fields: Fields): Record<string, unknown> {
  const entries = Object.entries(args).flatMap(([key, value]): [string, unknown][] => {
    const type = fields[key]?.type;
    if (value === null || value === '') return [];
    if (type === 'array') return [[key, [value].flat()]];
    if (type === 'string' && typeof value === 'number') return [[key, String(value)]];
    if (typeof value !== 'string') return [[key, value]];
    if (type === 'boolean' && /^(?:true|false)$/i.test(value)) return [[key, value.toLowerCase() === 'true']];
    return [[key, (type === 'integer' || type === 'number') && /^-?[\d.]+$/.test(value) ? Number(value) : value]];
  });
  return Object.fromEntries(entries);
}

/** An unknown field is refused, since a call that ignored it would seem to have done what it says. */
export function defineAgentTool<Args>({ input, run, ...tool }: Definition<Args>): AgentTool {
  const { $schema: _, ...parameters } = z.toJSONSchema(input, {
    io: 'input',
    override: ({ jsonSchema }) => {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  const fields = (parameters.properties ?? {}) as Fields;
  const known = z.partialRecord(z.enum(Object.keys(fields)), z.unknown());
  return {
    ...tool,
    parameters,
    run: async (args, context) => run(parseInput(input, parseInput(known, forgive(args, fields))), context),
  };
}
