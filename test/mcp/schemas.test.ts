import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, it } from 'vitest';
import { listTools } from '@/lib/server/toolbox/list-tools';

const tools = listTools(false);
const stormind = {
  chat: ['message'],
  health_check: [],
  create_task_plan: ['goal', 'timeframe', 'context'],
  create_document: ['title', 'content_spec', 'format'],
  create_presentation: ['title', 'purpose', 'slides', 'style'],
  create_image: ['prompt', 'style', 'size'],
  create_word: ['title', 'content', 'template'],
  create_pdf: ['title', 'content'],
  create_presentation_bin: ['title', 'slides', 'style'],
  generate_document: ['request', 'output_format', 'template', 'style'],
  get_artifact: ['file_id'],
  harness_run: ['message', 'scope', 'user', 'required_topics', 'stage', 'files'],
};

it.each(Object.entries(stormind))('%s keeps Stormind’s arguments, and requires only the first', (name, names) => {
  const { properties, required } = tools.find((tool) => tool.name === name).inputSchema;
  expect([Object.keys(properties).slice(0, names.length), required]).toEqual([names, names.slice(0, 1)]);
});

it.each(tools)('$name has a schema that every client takes', ({ inputSchema, description, ...rest }) => {
  expect(new Ajv2020({ strict: true }).compile(inputSchema)).toBeTypeOf('function');
  expect(JSON.stringify(inputSchema)).not.toMatch(/"(?:\$ref|\$schema|anyOf|oneOf|allOf)"|"type":\[/);
  for (const property of Object.values(inputSchema.properties))
    expect(property).toMatchObject({ type: expect.any(String), description: expect.any(String) });
  expect(rest).not.toHaveProperty('outputSchema');
  expect(description).toMatch(/^Use /);
});

it('calls a task destructive only where other servers could make it so', () => {
  const destructive = (listed) => listed.flatMap(({ name, annotations }) => (annotations.destructiveHint ? name : []));
  expect(destructive(tools)).toEqual(['cancel_task']);
  expect(destructive(listTools(true))).toEqual(['generate_document', 'harness_run', 'reply_task', 'cancel_task']);
});
