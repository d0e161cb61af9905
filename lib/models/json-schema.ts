/** The part of JSON Schema that replies are held to. */
export interface JsonSchema {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: boolean | JsonSchema;
  items?: JsonSchema;
  minItems?: number;
  maxItems?: number;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
}

/** The plain schemas that a value may match, however the choice between them is written. */
export function alternativesOf(schema: JsonSchema): JsonSchema[] {
  const listed = schema.anyOf ?? schema.oneOf;
  if (listed) return listed.flatMap(alternativesOf);
  return Array.isArray(schema.type) && !schema.enum ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}
