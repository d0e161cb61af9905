import Ajv, { type ErrorObject, type ValidateFunction } from 'ajv';
import Ajv2020 from 'ajv/dist/2020.js';
import { z } from 'zod';
import { OctavoError } from '@/lib/core/errors';
import { clip } from '@/lib/core/text';
import { jsonOrText } from './leaves-of';

type Fields = Record<string, unknown>;

const fieldsSchema = z.record(z.string(), z.unknown());
const branchesSchema = z.array(z.object({ properties: fieldsSchema.optional() })).catch([]);

/** Servers often name no draft, or the wrong one, and write patterns for Python, so each reading is tried in turn. */
function compile(schema: Fields, draft: unknown): ValidateFunction {
  const options = { strict: false, allErrors: true, meta: false, validateSchema: false, validateFormats: false };
  let firstError: unknown;
  for (const Dialect of /draft-0\d/.test(String(draft)) ? [Ajv, Ajv2020] : [Ajv2020, Ajv]) {
    for (const unicodeRegExp of [true, false]) {
      try {
        return new Dialect({ ...options, unicodeRegExp, logger: false }).compile(schema);
      } catch (error) {
        firstError ??= error;
      }
    }
  }
  throw firstError;
}

/** Providers refuse a choice at the root, an object with no `properties`, and a list with no `items`. */
function forProviders({ anyOf, oneOf, allOf, not: _, ...schema }: Fields): Fields {
  const branches = [anyOf, oneOf, allOf, [schema]].flatMap((each) => branchesSchema.parse(each));
  const properties = Object.assign({}, ...branches.map((branch) => branch.properties));
  return JSON.parse(JSON.stringify({ ...schema, type: 'object', properties }), (_key, value) =>
    [value?.type].flat().includes('array') ? { items: {}, ...value } : value,
  );
}

function describe({ instancePath, keyword, params, message }: ErrorObject): string {
  const stray = params.additionalProperty ?? params.unevaluatedProperty;
  const field = [...instancePath.split('/'), params.missingProperty ?? stray].filter(Boolean).join('.');
  if (keyword === 'required') return `${field}: is required`;
  if (stray !== undefined) return `${field}: there is no such field`;
  const choices = keyword === 'enum' ? params.allowedValues : keyword === 'const' ? [params.allowedValue] : null;
  return `${field || 'arguments'}: ${choices ? `must be one of ${clip(JSON.stringify(choices), 200)}` : message}`;
}

/** What a model may have meant by a value of the wrong type. Null means to leave the field out. */
function meantBy(value: unknown, type: unknown): unknown {
  if (value === null) return undefined;
  if (typeof value === 'number' && type === 'string') return String(value);
  if (typeof value !== 'string') return value;
  const parsed = jsonOrText(value);
  if (type === 'array' && !Array.isArray(parsed)) return [value];
  // A long id would lose digits as a number.
  return typeof parsed === 'number' && String(parsed) !== value ? value : parsed;
}

/** Throws if the schema is invalid. `validate` returns the arguments to send. */
export function readSchema(inputSchema: unknown): { parameters: Fields; validate(args: Fields): Fields } {
  const { data } = fieldsSchema.safeParse(inputSchema ?? {});
  if (!data || (data.type ?? 'object') !== 'object') throw new Error('its root must be an object');
  const { $schema, $async: _, ...schema } = data;
  const check = compile(schema, $schema);
  const faultsOf = (args: Fields): ErrorObject[] => (check(args) ? [] : (check.errors ?? []));
  return {
    parameters: forProviders(schema),
    validate(args) {
      const mistyped = faultsOf(args).filter(({ keyword }) => keyword === 'type');
      const entries = Object.entries(args).map(([field, value]) => {
        const fault = mistyped.find(({ instancePath }) => instancePath === `/${field}`);
        return [field, fault ? meantBy(value, fault.params.type) : value];
      });
      const mended = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
      const faults = [...new Set(faultsOf(mended).map(describe))];
      if (faults.length > 0) throw new OctavoError('invalid_input', faults.slice(0, 6).join('; '));
      return mended;
    },
  };
}
