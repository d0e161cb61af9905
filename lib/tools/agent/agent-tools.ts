import type { AgentTool } from './agent-tool';
import { calculateTool } from './calculate';
import { convertFileTool } from './convert-file';
import { generateImageTool } from './generate-image';
import { queryTableTool } from './query-table';
import { readFileTool } from './read-file';
import { writeDeckTool } from './write-deck';
import { writeDocumentTool } from './write-document';
import { writeSheetTool } from './write-sheet';

/** The tools that the model calls for itself, but for `edit_file`, which asks the model and so lives in the harness. */
export const agentTools: readonly AgentTool[] = [
  readFileTool,
  queryTableTool,
  calculateTool,
  writeDocumentTool,
  writeDeckTool,
  writeSheetTool,
  convertFileTool,
  generateImageTool,
];
