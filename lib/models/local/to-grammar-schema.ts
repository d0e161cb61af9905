import { alternativesOf, type JsonSchema } from '../json-schema';

/** llama.cpp refuses a grammar that counts much further. Past it, the limit on tokens is the bound. */
const mostRepeats = 1000;
const mostListedIntegers = 200;

/** node-llama-cpp takes a subset of JSON Schema, and turns what it does not know, such as `anyOf`, into null. */
export function toGrammarSchema(schema: JsonSchema): JsonSchema {
  const alternatives = alternativesOf(schema);
  if (alternatives[0] !== schema) return { oneOf: alternatives.map(toGrammarSchema) };
  if ('const' in schema) return { const: schema.const };
  if (schema.enum) return { enum: schema.enum };
  const { type } = schema;
  switch (type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(([key, field]) => [key, toGrammarSchema(field)]);
      const rest = schema.additionalProperties;
      const additionalProperties = typeof rest === 'object' ? toGrammarSchema(rest) : rest;
      return { type, properties: Object.fromEntries(fields), additionalProperties };
    }
    case 'array': {
      const items = schema.items && toGrammarSchema(schema.items);
      return { type, items, minItems: countable(schema.minItems), maxItems: countable(schema.maxItems) };
    }
    case 'string':
      return { type, minLength: countable(schema.minLength), maxLength: countable(schema.maxLength) };
    case 'integer':
      return listIntegers(schema) ?? { type };
    default:
      return { type: type ?? ['string', 'number', 'boolean', 'null'] };
  }
}

function countable(count: number | undefined): number | undefined {
  return count !== undefined && count <= mostRepeats ? count : undefined;
}

/** The grammar has no ranges, but it can list a short one. */
function listIntegers({ minimum, maximum }: JsonSchema): JsonSchema | null {
  if (minimum === undefined || maximum === undefined || maximum - minimum >= mostListedIntegers) return null;
  const first = Math.ceil(minimum);
  return { enum: Array.from({ length: Math.floor(maximum) - first + 1 }, (_, step) => first + step) };
}
