import { expect, it } from 'vitest';
import { readSchema } from '@/lib/tools/mcp/read-schema';

const draft7 = 'http://json-schema.org/draft-07/schema#';
const order = {
  type: 'object',
  properties: {
    id: { type: 'string', pattern: '^[\\w\\-\\#]+$' },
    count: { type: 'integer', minimum: 1 },
    rush: { type: 'boolean' },
    size: { enum: ['S', 'L'] },
    tags: { type: 'array', items: { type: 'string' } },
    to: { $ref: '#/$defs/place' },
  },
  $defs: { place: { type: 'object', required: ['city'] } },
  required: ['id'],
  additionalProperties: false,
};

it('offers the schema as it is, less its draft', () => {
  expect(readSchema({ $schema: draft7, ...order }).parameters).toEqual(order);
});

it.each([
  [{}, 'id: is required'],
  [{ id: null }, 'id: is required'],
  [{ id: 'a b' }, 'id: must match pattern'],
  [{ id: 'a', count: 0 }, 'count: must be >= 1'],
  [{ id: 'a', count: '110101199003074514' }, 'count: must be integer'],
  [{ id: 'a', size: 'M' }, 'size: must be one of ["S","L"]'],
  [{ id: 'a', to: {} }, 'to.city: is required'],
  [{ id: 'a', colour: 'red' }, 'colour: there is no such field'],
])('refuses %j, naming the field', (args, message) => {
  expect(() => readSchema(order).validate(args)).toThrow(
    expect.objectContaining({ code: 'invalid_input', message: expect.stringContaining(message) }),
  );
});

it('mends a value that is only of the wrong type', () => {
  const { validate } = readSchema(order);
  const args = { id: 7, count: '2', rush: null, tags: '2024', to: '{"city":"Lyon"}' };
  expect(validate(args)).toStrictEqual({ id: '7', count: 2, tags: ['2024'], to: { city: 'Lyon' } });
});

it.each([
  [draft7, { items: [{ type: 'number' }] }],
  [undefined, { items: [{ type: 'number' }] }],
  ['https://json-schema.org/draft/2020-12/schema', { prefixItems: [{ type: 'number' }] }],
])('reads a tuple under the draft %s', ($schema, pair) => {
  const { validate } = readSchema({ $schema, properties: { pair } });
  expect(validate({ pair: [1, 'a'] })).toEqual({ pair: [1, 'a'] });
  expect(() => validate({ pair: ['a'] })).toThrow('pair.0: must be number');
});

it('keeps from providers what they refuse, and still holds a call to it', () => {
  const { parameters, validate } = readSchema({
    oneOf: [
      { properties: { id: { type: 'string' } }, required: ['id'] },
      { properties: { ids: { type: 'array' } }, required: ['ids'] },
    ],
  });
  expect(parameters).toEqual({
    type: 'object',
    properties: { id: { type: 'string' }, ids: { type: 'array', items: {} } },
  });
  expect(() => validate({ id: 'a', ids: [] })).toThrow('exactly one');
});
