import { z } from 'zod';
import { OctavoError } from '@/lib/core/errors';
import { extractJson } from './extract-json';
import type { JsonSchema } from './json-schema';
import type { Model, ModelCall, ModelReply } from './model';
import { parseLeniently } from './parse-leniently';

const faults = {
  missing: 'it held no JSON object',
  malformed: 'its JSON was not valid',
  cut: 'it was cut off before its end',
};

/** Asks for an object that matches `schema`. A reply that does not is answered once, with what was wrong. */
export async function askJson<T>(model: Model, call: Omit<ModelCall, 'schema'>, schema: z.ZodType<T>): Promise<T> {
  const jsonSchema = toReplySchema(schema);
  // Several providers refuse JSON mode unless the word is in the prompt, and most never show the model the schema.
  const format = `Reply with one json object and nothing else. It must match this JSON Schema:\n${JSON.stringify(jsonSchema)}`;
  const asked = { ...call, prompt: `${call.prompt}\n\n${format}`, schema: jsonSchema };
  const first = readReply(await model.generate(asked), schema, jsonSchema);
  if ('data' in first) return first.data;

  const wasCut = first.fault === faults.cut;
  const advice = wasCut ? 'Write it again, shorter and without repeating yourself.' : 'Write it again, corrected.';
  const reply = await model.generate({
    ...asked,
    prompt: `${asked.prompt}\n\nYour last reply could not be used: ${first.fault}. ${advice}`,
    maxTokens: wasCut ? Math.ceil(call.maxTokens * 1.5) : call.maxTokens,
  });
  const second = readReply(reply, schema, jsonSchema);
  if ('data' in second) return second.data;
  const message = `${reply.from} was asked twice and gave no usable reply: ${second.fault}. A stronger model may do better.`;
  throw new OctavoError('bad_reply', message, { cause: reply.text });
}

function toReplySchema(schema: z.ZodType): Record<string, unknown> {
  const { $schema: _, ...jsonSchema } = z.toJSONSchema(schema, {
    io: 'input',
    // A provider that enforces schemas wants every field listed as required, and no others allowed.
    override: ({ jsonSchema: node }) => {
      if (node.properties) Object.assign(node, { required: Object.keys(node.properties), additionalProperties: false });
    },
  });
  return jsonSchema;
}

function readReply<T>(
  reply: ModelReply,
  schema: z.ZodType<T>,
  jsonSchema: JsonSchema,
): { data: T } | { fault: string } {
  if (reply.cutOff) return { fault: faults.cut };
  const keys = Object.keys(jsonSchema.properties ?? {});
  const found = extractJson(reply.text, keys);
  if ('fault' in found) return { fault: faults[found.fault] };
  const given = Object.keys(found.value);
  // An object about something else must not pass as one whose fields are all null.
  const onTopic = given.length === 0 || given.some((key) => keys.includes(key));
  // In an object that never closed, a missing field may be one that the model did not reach.
  const parsed = parseLeniently(found.value, schema, jsonSchema, { fillNulls: found.closed && onTopic });
  if (parsed.success) return { data: parsed.data };
  const issues = parsed.error.issues.slice(0, 5);
  return { fault: issues.map(({ path, message }) => `${path.join('.') || 'the object'}: ${message}`).join('; ') };
}
