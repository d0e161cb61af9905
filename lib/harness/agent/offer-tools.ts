import { keywordsOf } from '@/lib/core/text';
import { estimateTokens } from '@/lib/models/estimate-tokens';
import type { ToolSpec } from '@/lib/models/model';
import type { AgentTool } from '@/lib/tools/agent/agent-tool';
import type { Brief } from '../brief';
import type { Run } from '../run';
import type { PlannedStep } from './ask-steps';

/** Providers take 128 at most, and a model chooses badly among far fewer. */
const maxTools = 60;

export function tokensOf(tools: readonly ToolSpec[]): number {
  // JSON's marks merge into few tokens, which the estimate does not know.
  const text = JSON.stringify(tools.map(({ name, description, parameters }) => [name, description, parameters]));
  return estimateTokens(text.replace(/[{}[\]":,]+/g, ' '));
}

/** Those of the brief's tools that fit the model's context: the planned ones, Octavo's own, then those nearest the request. */
export function offerTools(run: Run, brief: Brief, planned: readonly PlannedStep[], tools = brief.tools): AgentTool[] {
  const wanted = keywordsOf(brief.request);
  const isPlanned = ({ name }: AgentTool): boolean => planned.some(({ tool }) => tool === name);
  function rank(tool: AgentTool): number {
    const text = `${tool.name} ${tool.description}`.toLowerCase();
    return isPlanned(tool) ? 2000 : tool.server ? wanted.filter((word) => text.includes(word)).length : 1000;
  }
  let room = brief.contextTokens * 0.35;
  const kept = tools
    .toSorted((a, b) => rank(b) - rank(a))
    .slice(0, maxTools)
    .filter((tool, index) => {
      room -= tokensOf([tool]);
      return room >= 0 || index === 0 || isPlanned(tool);
    });
  const left = tools.flatMap((tool) => (kept.includes(tool) ? [] : tool.name)).join(', ');
  if (left) {
    const message = {
      en: `The model has no room for every tool, so it was not offered: ${left}.`,
      zh: `模型的上下文容纳不下全部工具，以下工具未提供给它：${left}。`,
    };
    run.notify({ code: 'tools_withheld', message: message[brief.language] });
  }
  return tools.filter((tool) => kept.includes(tool));
}
