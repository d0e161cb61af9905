import { z } from 'zod';
import { artifactSchema } from '@/lib/core/artifact';
import { qualitySchema } from '@/lib/core/quality';
import { errorSchema, taskSchema } from '@/lib/core/task';
import { version } from '../version';
import type { RouteSpec } from './route-spec';
import { routes } from './routes';

type Json = Record<string, unknown>;

const refusalSchema = z.object({ error: errorSchema });
const named = { Task: taskSchema, Artifact: artifactSchema, Quality: qualitySchema, Refusal: refusalSchema };
const binary = { type: 'string', contentMediaType: 'application/octet-stream' };

/** A named shape inside it becomes a reference. */
function jsonSchemaOf(schema: z.core.$ZodType, io: 'input' | 'output', except?: z.core.$ZodType): Json {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io,
    override({ zodSchema, jsonSchema }) {
      // Later releases add fields to what they answer.
      if (io === 'output' && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      const name = Object.entries<z.core.$ZodType>(named).find(
        ([, each]) => each === zodSchema && each !== except,
      )?.[0];
      if (!name) return;
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      jsonSchema.$ref = `#/components/schemas/${name}`;
    },
  });
  return json;
}

function parametersOf(place: 'query' | 'header', schema: z.ZodObject | undefined): Json[] {
  return Object.entries(schema?.shape ?? {}).map(([name, field]) => ({
    name,
    in: place,
    required: !z.safeParse(field, undefined).success,
    schema: jsonSchemaOf(field, 'output'),
  }));
}

function describeRoute({
  id,
  route,
  summary,
  query,
  headers,
  body,
  example,
  gives,
  status,
  isPublic,
}: RouteSpec): Json {
  const json = (schema: z.ZodType, io: 'input' | 'output', more = {}) => ({
    'application/json': { schema: jsonSchemaOf(schema, io), ...more },
  });
  const form = {
    'multipart/form-data': { schema: { type: 'object', properties: { file: binary }, required: ['file'] } },
  };
  const content = gives === 'file' ? { '*/*': { schema: binary } } : gives && json(gives, 'output');
  return {
    operationId: id,
    summary: summary[0],
    'x-summary-zh': summary[1],
    ...(isPublic && { security: [] }),
    parameters: [
      ...(route.includes('{id}') ? [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }] : []),
      ...parametersOf('query', query),
      ...parametersOf('header', headers),
    ],
    ...(body && {
      requestBody: { required: true, content: body === 'file' ? form : json(body, 'input', { example }) },
    }),
    responses: {
      [status ?? (gives ? 200 : 204)]: { description: status === 202 ? 'Accepted' : 'Done', content },
      default: { description: 'Refused', content: json(refusalSchema, 'output') },
    },
  };
}

/** OpenAPI 3.1, from the schemas that the routes themselves use. */
export function describeApi(): Json {
  const paths: Record<string, Json> = {};
  for (const [group, specs] of Object.entries(routes)) {
    for (const spec of specs) {
      const [method = '', path = ''] = spec.route.split(' ');
      paths[path] = { ...paths[path], [method.toLowerCase()]: { tags: [group], ...describeRoute(spec) } };
    }
  }
  const schemas = Object.entries(named).map(([name, schema]) => [name, jsonSchemaOf(schema, 'output', schema)]);
  return {
    openapi: '3.1.0',
    info: {
      title: 'Octavo',
      version,
      description: 'POST /batch, GET /tasks/{id} and GET /traces/{id} also answer without /api.',
    },
    servers: [{ url: '/' }],
    security: [{ key: [] }, {}],
    paths,
    components: { schemas: Object.fromEntries(schemas), securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
  };
}
