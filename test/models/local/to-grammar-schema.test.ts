import { expect, it } from 'vitest';
import { z } from 'zod';
import type { JsonSchema } from '@/lib/models/json-schema';
import { toGrammarSchema } from '@/lib/models/local/to-grammar-schema';

it.each([
  [z.string().max(9).nullable(), { oneOf: [{ type: 'string', maxLength: 9 }, { type: 'null' }] }],
  [z.enum(['a', 'b']).nullable(), { oneOf: [{ enum: ['a', 'b'] }, { type: 'null' }] }],
  [z.number().nullable(), { oneOf: [{ type: 'number' }, { type: 'null' }] }],
  [z.int().min(2).max(4), { enum: [2, 3, 4] }],
  [z.int(), { type: 'integer' }],
  [z.string().max(50_000), { type: 'string' }],
  [z.array(z.literal('a')).min(1).max(3), { type: 'array', items: { const: 'a' }, minItems: 1, maxItems: 3 }],
])('turns what zod emits into what the grammar takes (%#)', (field, expected) => {
  const schema = z.toJSONSchema(z.object({ field })) as JsonSchema;
  expect(toGrammarSchema(schema).properties).toEqual({ field: expected });
});
