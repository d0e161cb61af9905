import { z } from 'zod';

/** The parts of a JSON Schema that the page of the API shows. */
export interface SchemaNode {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  items?: SchemaNode;
  properties?: Record<string, SchemaNode>;
  required?: string[];
  anyOf?: SchemaNode[];
  oneOf?: SchemaNode[];
}

const nodeSchema = z.custom<SchemaNode>((value) => typeof value === 'object' && value !== null);
const contentSchema = z.record(z.string(), z.object({ schema: nodeSchema, example: z.unknown().optional() }));

export const apiGroups = ['tasks', 'batches', 'files', 'tools', 'experience', 'status'] as const;
export type ApiGroup = (typeof apiGroups)[number];

const operationSchema = z.object({
  operationId: z.string(),
  tags: z.array(z.enum(apiGroups)),
  summary: z.string(),
  'x-summary-zh': z.string(),
  parameters: z.array(
    z.object({ name: z.string(), in: z.enum(['path', 'query', 'header']), required: z.boolean(), schema: nodeSchema }),
  ),
  requestBody: z.object({ content: contentSchema }).optional(),
  responses: z.record(z.string(), z.object({ description: z.string(), content: contentSchema.optional() })),
});
export type Operation = z.infer<typeof operationSchema>;

/** What the dashboard reads of the OpenAPI file. */
export const apiDescriptionSchema = z.object({
  paths: z.record(z.string(), z.record(z.string(), operationSchema)),
  components: z.object({ schemas: z.record(z.string(), nodeSchema) }),
});
