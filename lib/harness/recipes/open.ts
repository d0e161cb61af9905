import { z } from 'zod';
import { agentPrompt, agentSystem } from '../agent/agent-prompt';
import { acceptSteps, askSteps, type PlannedStep, plannedStepSchema } from '../agent/ask-steps';
import { reviewWork } from '../agent/review-work';
import { byCodeAlone } from '../graph';
import type { Recipe } from '../recipe';
import { asksAnswer } from '../request/read-open-work';

/** Everything else: questions, conditions, look-ups, several files. A planner lists steps, and the agent takes them. */
export const openRecipe: Recipe<PlannedStep[]> = {
  name: 'open',
  applies: (_, { isOpen }) => isOpen,
  needsModel: true,
  learnsFromSimilar: false,
  outlineSchema: z.array(plannedStepSchema),
  // Its titles may quote the user's files, and its tools may be gone next time.
  isReusable: () => false,

  async outline(brief, { ask, notify }) {
    // The answer to a question is one step or two, which the agent finds as soon as a planner would.
    if (brief.wants === 'answer' && asksAnswer(brief.wording)) return [];
    const otherwise = { en: 'It worked from the request alone.', zh: '改为直接按请求执行。' };
    const proposed = (await ask((model, signal) => askSteps(model, brief, signal), otherwise)) ?? [];
    const unknown = [...new Set(proposed.map(({ tool }) => tool))].filter(
      (tool) => !brief.tools.some(({ name }) => name === tool),
    );
    if (unknown.length > 0) {
      notify('step_dropped', {
        en: `The plan named tools that do not exist, so those steps were left out of it: ${unknown.join(', ')}.`,
        zh: `计划中的以下工具不存在，相应步骤已从计划中去掉：${unknown.join('、')}。`,
      });
    }
    return acceptSteps(proposed, brief);
  },

  compile: (brief, planned) => ({
    steps: [],
    agent: {
      planned,
      needsCall: brief.wants !== 'answer',
      system: agentSystem(brief),
      prompt: (shown) => agentPrompt(brief, planned, shown),
    },
    evidence: (_, __, work) => (work ? reviewWork(work, brief) : byCodeAlone([], [])),
  }),
};
