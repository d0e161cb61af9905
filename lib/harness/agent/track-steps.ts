import type { PlanStep } from '@/lib/core/task';
import { clip } from '@/lib/core/text';
import type { ToolCall } from '@/lib/models/model';
import type { Brief } from '../brief';
import { pendingStep } from '../graph';
import type { Run } from '../run';
import type { PlannedStep } from './ask-steps';

export interface Tracker {
  /** The step that a call belongs to: the failed one that it tries again, else a planned one, else a new one. */
  begin(call: ToolCall, thought: string): PlanStep;
  /** Charges a step with the tokens used since the last charge, and with the time if any of the work was new. */
  charge(step: PlanStep | undefined, isNew: boolean): void;
  /** The closing reply. Planned steps that were never taken are skipped. */
  end(isReplied: boolean): void;
}

/** Keeps the task's plan true to the calls that the model really makes. */
export function trackSteps(run: Run, { language }: Brief, planned: readonly PlannedStep[]): Tracker {
  const { progress } = run;
  // Turns are replayed after a repair or a wait, and cost nothing the second time.
  const earlier = [...progress.plan, ...run.task.progress.plan];
  const stepOf = (step: PlannedStep): PlanStep => pendingStep(step, earlier);
  const plan = planned.map(stepOf);
  progress.plan = plan;
  let last: PlanStep | undefined;
  let mark = { ...progress.usage, at: performance.now() };

  /** A further call of the tool just used is more of that step's work, and stands beside it. */
  function add(step: Omit<PlannedStep, 'needs'>): PlanStep {
    const twin = last?.tool === step.tool ? last : undefined;
    const added = stepOf({
      ...step,
      reason: twin?.reason ?? step.reason,
      needs: twin?.needs ?? (last ? [last.id] : []),
    });
    plan.splice(last && step.id !== 'reply' ? plan.indexOf(last) + 1 : plan.length, 0, added);
    for (const later of plan) if (twin && later.needs.includes(twin.id)) later.needs = [...later.needs, added.id];
    return added;
  }

  function charge(step: PlanStep | undefined, isNew: boolean): void {
    const { usage } = progress;
    const now = { ...usage, at: performance.now() };
    if (step && (isNew || usage.model_calls > mark.model_calls)) {
      step.ms += Math.round(now.at - mark.at);
      step.input_tokens += usage.input_tokens - mark.input_tokens;
      step.output_tokens += usage.output_tokens - mark.output_tokens;
    }
    mark = now;
  }

  return {
    charge,

    begin({ name, arguments: args }, thought) {
      const waiting = (status: PlanStep['status']) => plan.find((step) => step.tool === name && step.status === status);
      const subject = clip(
        String(
          Object.values(args)
            .flat()
            .find((value) => typeof value === 'string') ?? '',
        ),
        40,
      );
      const unplanned = {
        en: 'The model chose it while it worked, outside the plan.',
        zh: '模型在执行中自行选用，不在计划之内。',
      };
      const step =
        (last?.tool === name && last.status === 'failed' ? last : waiting('pending')) ??
        add({
          id: `s${plan.length + 1}`,
          title: subject ? `${name}: ${subject}` : name,
          tool: name,
          reason: clip(thought, 200) || unplanned[language],
        });
      last = Object.assign(step, { status: 'running', attempts: step.attempts + 1 });
      return step;
    },

    end(isReplied) {
      for (const step of plan) if (step.status === 'pending') step.status = 'skipped';
      if (!isReplied) return charge(last, false);
      const title = { en: 'Reply', zh: '答复' }[language];
      const reason = {
        en: 'The model ends by answering, or by saying that it is done.',
        zh: '模型给出答复，或说明已完成。',
      }[language];
      charge(Object.assign(add({ id: 'reply', title, tool: 'model', reason }), { status: 'done', attempts: 1 }), false);
    },
  };
}
