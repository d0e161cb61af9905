import { outputFormats } from '@/lib/core/formats';
import { bundleFilesTool } from './batch/bundle-files';
import { checkRowsTool } from './batch/check-rows';
import { draftTemplateTool } from './batch/draft-template';
import { fillRowsTool } from './batch/fill-rows';
import { lookUpRowsTool } from './batch/look-up-rows';
import { writeRowsTool } from './batch/write-rows';
import { convertFileTool } from './builtin/convert-file';
import { editFileTool } from './builtin/edit-file';
import { findOutliersTool } from './builtin/find-outliers';
import { paintTool } from './builtin/paint';
import { planWorkTool } from './builtin/plan-work';
import { queryTableTool } from './builtin/query-table';
import { readFileTool } from './builtin/read-file';
import { renderTool } from './builtin/render';
import { writeBookTool } from './builtin/write-book';
import { writeCalendarTool } from './builtin/write-calendar';
import { writeTextTool } from './builtin/write-text';
import type { Tool } from './tool';

/** Those of the agent's tools that no step's tool shares a name, and so a permission, with. Loading them would slow every start. */
export const agentOnlyNames = ['calculate', 'write_document', 'write_deck', 'write_sheet', 'ask_user'];

/** The tools of the recipes' fixed steps. */
export function builtinTools(): Tool[] {
  const batchTools = [lookUpRowsTool, draftTemplateTool, checkRowsTool, fillRowsTool, writeRowsTool, bundleFilesTool];
  const fileTools = [...outputFormats.map(renderTool), writeBookTool, readFileTool, convertFileTool, editFileTool];
  return [
    queryTableTool,
    findOutliersTool,
    writeTextTool,
    planWorkTool,
    writeCalendarTool,
    paintTool,
    ...fileTools,
    ...batchTools,
  ];
}
