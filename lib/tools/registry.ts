import { outputFormats } from '@/lib/core/formats';
import { findOutliersTool } from './builtin/find-outliers';
import { queryTableTool } from './builtin/query-table';
import { renderTool } from './builtin/render';
import { writeTextTool } from './builtin/write-text';
import type { Tool } from './tool';

export function builtinTools(): Tool[] {
  return [queryTableTool, findOutliersTool, writeTextTool, ...outputFormats.map(renderTool)];
}
