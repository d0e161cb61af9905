import type { AgentTool } from '../agent/agent-tool';

/** The operator's MCP servers, for one task. None starts before `discover`. */
export interface Servers {
  /** As the operator's file names them, less those that it denies outright. */
  names: readonly string[];
  /** What the operator's file permits at each. */
  permissions: unknown;
  /** Every tool that is not denied, and a sentence on each server that had to be skipped. It connects only once. */
  discover(signal: AbortSignal): Promise<{ tools: AgentTool[]; problems: string[] }>;
  /** Ends every child process and session. Never rejects. */
  close(): Promise<void>;
}
