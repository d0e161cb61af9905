import { readdirSync } from 'node:fs';
import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, it } from 'vitest';
import { apiDescriptionSchema } from '@/lib/core/api-description';
import { describeApi } from '@/lib/server/openapi/describe-api';
import { routes } from '@/lib/server/openapi/routes';
import { getTrace } from '@/lib/server/operations/get-trace';
import { listArtifacts } from '@/lib/server/operations/list-artifacts';
import { salesCsv } from '../support/sheets';
import { testApp } from '../support/test-app';

const api = JSON.parse(JSON.stringify(describeApi()));
const ajv = new Ajv2020({ strict: false, validateFormats: false });
const fits = ({ schema }, value) => ajv.validate({ ...schema, components: api.components }, value) || ajv.errors;

it('is valid OpenAPI 3.1, which the dashboard can read', async () => {
  const validator = new Validator();
  expect([await validator.validate(structuredClone(api)), validator.version]).toEqual([{ valid: true }, '3.1']);
  expect(apiDescriptionSchema.safeParse(api).error).toBeUndefined();
});

it('has every route, and no other', async () => {
  const files = readdirSync('app/api', { recursive: true }).filter((name) => name.endsWith('route.ts'));
  const served = [];
  for (const file of files) {
    const path = `/api/${file.replaceAll('\\', '/').replace('/route.ts', '').replace('[id]', '{id}')}`;
    const methods = Object.keys(await import(/* @vite-ignore */ `../../app/api/${file}`));
    served.push(...methods.filter((name) => /^[A-Z]+$/.test(name)).map((method) => `${method} ${path}`));
  }
  const described = Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  // These two only answer 405, as MCP asks of a server that keeps no sessions.
  expect([...described, 'GET /api/mcp', 'DELETE /api/mcp'].sort()).toEqual(served.sort());
});

it.each(
  Object.values(routes)
    .flat()
    .filter(({ example }) => example),
)('gives a body that $route takes', ({ route, body, example }) => {
  const [method, path] = route.split(' ');
  expect(body.safeParse(example).error).toBeUndefined();
  expect(fits(api.paths[path][method.toLowerCase()].requestBody.content['application/json'], example)).toBe(true);
});

it('describes what the routes answer', async () => {
  const { app, run } = await testApp();
  const task = await run('Make a sales report', { attach: { 'sales.csv': salesCsv } });
  const answers = {
    '/api/tasks/{id}': task,
    '/api/traces/{id}': await getTrace(app, task.task_id, { full: '1' }),
    '/api/artifacts': await listArtifacts(app, {}),
  };
  for (const [path, answer] of Object.entries(answers)) {
    const described = api.paths[path].get.responses[200].content['application/json'];
    expect(fits(described, JSON.parse(JSON.stringify(answer)))).toBe(true);
    expect(fits(described, { error: null })).not.toBe(true);
  }
});
