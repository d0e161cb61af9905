import { z } from 'zod';
import type { ToolListing } from '@/lib/core/tool-result';
import { specs } from './specs';
import type { Spec } from './specs/spec';

function plainSchema(argument: z.core.$ZodType): Record<string, unknown> {
  // The marker of a draft, and the bounds of a safe integer, make some clients refuse a tool.
  const { $schema: _, maximum: __, ...schema } = z.toJSONSchema(argument, { unrepresentable: 'any' });
  return schema;
}

/** `hasServers` is whether Octavo is given MCP servers, whose tools may change things outside it. */
export function listTools(hasServers: boolean): ToolListing[] {
  return Object.entries<Spec>(specs).map(([name, { title, description, input, effect, callsOut }]) => ({
    name,
    title,
    description,
    inputSchema: {
      type: 'object',
      properties: Object.fromEntries(Object.entries(input).map(([key, argument]) => [key, plainSchema(argument)])),
      required: Object.keys(input).slice(0, 1),
    },
    annotations: {
      title,
      readOnlyHint: effect === 'reads',
      destructiveHint: effect === 'stops' || (effect === 'acts' && hasServers),
      idempotentHint: effect === 'reads' || effect === 'stops',
      openWorldHint: callsOut,
    },
  }));
}
