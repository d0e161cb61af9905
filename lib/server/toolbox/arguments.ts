import { z } from 'zod';

// Each kind of argument is advertised with one plain type, and takes whatever a client or a model is likely to send for it.

/** Clients send a list or an object as JSON text when its type is not one that they know. */
export function fromJson(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function asText(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asText).join('\n\n');
  if (typeof value === 'object' && value !== null) return JSON.stringify(value, null, 2);
  return value === undefined ? value : String(value);
}

export const text = (description: string) => z.preprocess(asText, z.string()).describe(description);

export const whole = (description: string) =>
  z.preprocess((value) => (typeof value === 'string' ? Number(value) : value), z.int().min(0)).describe(description);

const truths: Record<string, boolean> = { true: true, yes: true, 1: true, false: false, no: false, 0: false };

export const flag = (description: string) =>
  z.preprocess((value) => truths[String(value).trim().toLowerCase()] ?? value, z.boolean()).describe(description);

/** One text stands for a list of one, or is split where `separator` matches. */
export function list(description: string, separator = /\n/) {
  const asList = (given: unknown): unknown => {
    const value = fromJson(given);
    const items = Array.isArray(value) ? value : String(value).split(separator);
    return items.map((item) => String(asText(item)).trim()).filter(Boolean);
  };
  return z.preprocess(asList, z.array(z.string())).describe(description);
}

const formatNames: Record<string, string> = {
  word: 'docx',
  doc: 'docx',
  ppt: 'pptx',
  powerpoint: 'pptx',
  slides: 'pptx',
  excel: 'xlsx',
  xls: 'xlsx',
  markdown: 'md',
  text: 'txt',
  plain: 'txt',
};

export function format<const Name extends string>(names: readonly Name[], description: string) {
  const asName = (value: unknown): unknown => {
    const name = String(value).trim().toLowerCase().replace(/^\./, '');
    return name === 'auto' ? undefined : (formatNames[name] ?? name);
  };
  return z.preprocess(asName, z.enum(names).optional()).describe(description);
}

/** Its shape is checked where it is used. `advertised` is the JSON Schema that a model is shown. */
export const shaped = (description: string, advertised: Record<string, unknown>) =>
  z.preprocess(fromJson, z.unknown()).meta({ ...advertised, description });
