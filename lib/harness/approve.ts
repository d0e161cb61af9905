import type { Language } from '@/lib/core/language';
import { hashOf, type Run } from './run';

export interface Approval {
  tool: string;
  arguments: Record<string, unknown>;
  /** Tells apart calls that are otherwise the same, so that one approval allows one call. */
  occasion: unknown;
  /** It was begun once, and nobody knows whether it took effect. */
  wasInterrupted?: boolean;
}

/** Whether the user lets this very call be made. Until they have said, it throws, and the task waits. */
export function approve(run: Run, approval: Approval, language: Language): boolean {
  const { tool, occasion, wasInterrupted } = approval;
  const shown = JSON.stringify(approval.arguments);
  const wasRefused = run.task.request.replies?.some(
    ({ question, approve }) =>
      approve === false && question.tool === tool && JSON.stringify(question.arguments) === shown,
  );
  if (wasRefused) return false;
  const text = wasInterrupted
    ? {
        en: `${tool} was interrupted, and may already have taken effect. Run it again with ${shown}?`,
        zh: `${tool} 上次运行时中断，可能已经生效。是否以参数 ${shown} 再次运行？`,
      }
    : { en: `May Octavo run ${tool} with ${shown}?`, zh: `是否允许以参数 ${shown} 运行 ${tool}？` };
  const id = hashOf([tool, shown, occasion, wasInterrupted]).slice(0, 16);
  return run.ask({ id, kind: 'approve', text: text[language], tool, arguments: approval.arguments }).approve === true;
}
