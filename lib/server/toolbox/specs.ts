import type { z } from 'zod';
import { fileSpecs } from './specs/files';
import { taskSpecs } from './specs/tasks';
import { writingSpecs } from './specs/writing';

/** The tools that MCP and REST offer. Listing them loads none of the code that runs them. */
export const specs = { ...writingSpecs, ...taskSpecs, ...fileSpecs };

export type ToolName = keyof typeof specs;
export type Arguments<Name extends ToolName> = z.infer<z.ZodObject<(typeof specs)[Name]['input']>>;

export function isToolName(name: string): name is ToolName {
  return Object.hasOwn(specs, name);
}
