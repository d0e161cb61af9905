import { isDeepStrictEqual } from 'node:util';
import type { Language, Phrase } from '@/lib/core/language';
import { hashOf, type Run } from './run';

export interface Approval {
  tool: string;
  arguments: Record<string, unknown>;
  /** Tells apart calls that are otherwise the same, so that one approval allows one call. */
  occasion: unknown;
  /** A call of the tool whose effect this one may repeat. */
  earlier?: { arguments: Record<string, unknown>; state: string };
}

function questionOf({ tool, arguments: args, earlier }: Approval): Phrase {
  const shown = JSON.stringify(args);
  if (!earlier) return { en: `May Octavo run ${tool} with ${shown}?`, zh: `是否允许以参数 ${shown} 运行 ${tool}？` };
  const past =
    earlier.state === 'done'
      ? { en: 'has already run', zh: '已经运行过' }
      : { en: 'was interrupted, and may already have taken effect', zh: '上次运行时中断，可能已经生效' };
  if (isDeepStrictEqual(earlier.arguments, args)) {
    return {
      en: `${tool} ${past.en}. Run it again with ${shown}?`,
      zh: `${tool} ${past.zh}。是否以参数 ${shown} 再次运行？`,
    };
  }
  const before = JSON.stringify(earlier.arguments);
  return {
    en: `${tool} with ${before} ${past.en}. Run it with ${shown} as well?`,
    zh: `${tool}（参数 ${before}）${past.zh}。是否再以参数 ${shown} 运行？`,
  };
}

/** A refusal stands for the whole task, even if the settings come to allow the tool while it waits. */
export function wasRefused({ task }: Run, { tool, arguments: args }: Approval): boolean {
  return (task.request.replies ?? []).some(
    ({ question, approve }) =>
      approve === false && question.tool === tool && isDeepStrictEqual(question.arguments, args),
  );
}

/** Whether the user lets this very call be made. Until they have said, it throws, and the task waits. */
export function approve(run: Run, approval: Approval, language: Language): boolean {
  if (wasRefused(run, approval)) return false;
  const { tool, arguments: args, occasion } = approval;
  const id = hashOf([tool, args, occasion]).slice(0, 16);
  return run.ask({ id, kind: 'approve', text: questionOf(approval)[language], tool, arguments: args }).approve === true;
}
