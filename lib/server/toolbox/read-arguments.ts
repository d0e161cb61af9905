import { z } from 'zod';
import { OctavoError, parseInput } from '@/lib/core/errors';
import { isRecord } from '@/lib/core/is-record';
import type { Notice } from '@/lib/core/notice';
import { fromJson } from './arguments';
import { type Arguments, specs, type ToolName } from './specs';

/** Names that models mix up. One stands for another of its row only in a tool that lacks it. */
const synonyms = [
  ['file', 'file_id', 'path', 'file_path', 'files'],
  ['format', 'output_format'],
  ['message', 'request', 'prompt'],
  ['required_topics', 'topics'],
  ['sources', 'source'],
  ['content', 'text', 'markdown', 'body'],
  ['sheet_name', 'sheet'],
  ['sheet', 'xlsx_path', 'data'],
  ['template', 'template_path'],
  ['task_id', 'id'],
];

function nameFor(given: string, known: readonly string[]): string | undefined {
  const name = given.replace(/(?<=[a-z])(?=[A-Z])|-/g, '_').toLowerCase();
  const candidates = [name, ...synonyms.filter((row) => row.includes(name)).flat()];
  return candidates.find((candidate) => known.includes(candidate));
}

const isBlank = (value: unknown): boolean => value === null || (typeof value === 'string' && value.trim() === '');

/** Null and blank count as left out. An argument that the tool does not have is named in a notice. */
export function readArguments<Name extends ToolName>(
  tool: Name,
  given: unknown,
): { values: Arguments<Name>; notices: Notice[] } {
  const known = Object.keys(specs[tool].input);
  const sent = fromJson(given ?? {});
  if (!isRecord(sent)) throw new OctavoError('invalid_input', 'The arguments must be a JSON object.');

  const values: Record<string, unknown> = {};
  const unknown: string[] = [];
  const filled = new Map(Object.entries(sent).filter(([, value]) => !isBlank(value)));
  for (const [key, value] of filled) {
    const name = nameFor(key, known);
    if (name && (name === key || !(filled.has(name) || name in values))) values[name] = value;
    else unknown.push(key);
  }
  const takes = known.length > 0 ? `${tool} takes ${known.join(', ')}` : `${tool} takes no arguments`;
  const [required] = known;
  if (required && !(required in values)) throw new OctavoError('invalid_input', `${required} is required. ${takes}.`);
  const ignored = { code: 'ignored', message: `Not used: ${unknown.join(', ')}. ${takes}.` };
  const schema = z.object(specs[tool].input).partial();
  return { values: parseInput(schema, values) as Arguments<Name>, notices: unknown.length > 0 ? [ignored] : [] };
}
