import type { z } from 'zod';
import { isRecord } from '@/lib/core/is-record';
import { alternativesOf, type JsonSchema } from './json-schema';

/**
 * Validates a reply, forgiving what does no harm. The maximums in a schema are there to stop a loop, so a long list
 * is trimmed and a long string is kept whole. With `fillNulls`, a nullable field that was left out is null.
 */
export function parseLeniently<T>(
  value: unknown,
  schema: z.ZodType<T>,
  jsonSchema: JsonSchema,
  { fillNulls }: { fillNulls: boolean },
): z.ZodSafeParseResult<T> {
  const fitted = fit(value, jsonSchema, fillNulls);
  const parsed = schema.safeParse(fitted);
  return parsed.success ? { success: true, data: restoreStrings(parsed.data, fitted, value) as T } : parsed;
}

function fit(value: unknown, schema: JsonSchema, fillNulls: boolean): unknown {
  const alternatives = alternativesOf(schema);
  const only = (type: string) => {
    const matching = alternatives.filter((alternative) => alternative.type === type);
    return matching.length === 1 ? matching[0] : undefined;
  };
  if (value === undefined) return fillNulls && only('null') ? null : undefined;
  if (typeof value === 'string') {
    const max = only('string')?.maxLength ?? value.length;
    return value.length > max ? value.trim().slice(0, max).trim() : value;
  }
  if (Array.isArray(value)) {
    const { maxItems, items = {} } = only('array') ?? {};
    return value.slice(0, maxItems).map((item) => fit(item, items, fillNulls));
  }
  if (!isRecord(value)) return value;
  const fields = Object.entries(only('object')?.properties ?? {})
    .map(([key, field]) => [key, fit(value[key], field, fillNulls)] as const)
    .filter(([, fitted]) => fitted !== undefined);
  return { ...value, ...Object.fromEntries(fields) };
}

/** Puts back the strings that were shortened to pass, as half a sentence is worse than a long one. */
function restoreStrings(parsed: unknown, fitted: unknown, original: unknown): unknown {
  if (typeof original === 'string') return parsed === fitted && fitted !== original ? original.trim() : parsed;
  if (Array.isArray(parsed) && Array.isArray(fitted) && Array.isArray(original)) {
    return parsed.map((item, index) => restoreStrings(item, fitted[index], original[index]));
  }
  if (!isRecord(parsed) || !isRecord(fitted) || !isRecord(original)) return parsed;
  return Object.fromEntries(
    Object.entries(parsed).map(([key, field]) => [key, restoreStrings(field, fitted[key], original[key])]),
  );
}
