import { outputFormats } from '@/lib/core/formats';
import type { AgentTool } from './agent/agent-tool';
import { calculateTool } from './agent/calculate';
import { convertFileTool as convertByName } from './agent/convert-file';
import { generateImageTool } from './agent/generate-image';
import { queryTableTool as queryByName } from './agent/query-table';
import { readFileTool as readByName } from './agent/read-file';
import { writeDeckTool } from './agent/write-deck';
import { writeDocumentTool } from './agent/write-document';
import { writeSheetTool } from './agent/write-sheet';
import { bundleFilesTool } from './batch/bundle-files';
import { checkRowsTool } from './batch/check-rows';
import { draftTemplateTool } from './batch/draft-template';
import { fillRowsTool } from './batch/fill-rows';
import { lookUpRowsTool } from './batch/look-up-rows';
import { writeRowsTool } from './batch/write-rows';
import { convertFileTool } from './builtin/convert-file';
import { editFileTool } from './builtin/edit-file';
import { findOutliersTool } from './builtin/find-outliers';
import { queryTableTool } from './builtin/query-table';
import { readFileTool } from './builtin/read-file';
import { renderTool } from './builtin/render';
import { writeTextTool } from './builtin/write-text';
import type { Tool } from './tool';

/** The tools that the model calls for itself. Those that share a name with a step's tool share its permission. */
export function agentTools(): AgentTool[] {
  return [
    readByName,
    queryByName,
    calculateTool,
    writeDocumentTool,
    writeDeckTool,
    writeSheetTool,
    convertByName,
    generateImageTool,
  ];
}

/** The tools of the recipes' fixed steps. */
export function builtinTools(): Tool[] {
  const batchTools = [lookUpRowsTool, draftTemplateTool, checkRowsTool, fillRowsTool, writeRowsTool, bundleFilesTool];
  const fileTools = [...outputFormats.map(renderTool), readFileTool, convertFileTool, editFileTool];
  return [queryTableTool, findOutliersTool, writeTextTool, ...fileTools, ...batchTools];
}
