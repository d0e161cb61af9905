import { dimensions, type Quality } from '@/lib/core/quality';
import type { Task } from '@/lib/core/task';

export function describeQuality({ verdict, confidence, scores, checks, repaired }: Quality): string[] {
  const percent = (score: number | null): string => (score === null ? 'not measured' : `${Math.round(score * 100)}%`);
  const passed = checks.filter(({ status }) => status === 'pass').length;
  const headline = verdict === 'passed' ? 'Passed' : 'Needs review';
  return [
    `${headline}: ${passed} of ${checks.length} checks hold, confidence ${percent(confidence)}`,
    `  ${dimensions.map((dimension) => `${dimension} ${percent(scores[dimension])}`).join(', ')}`,
    ...checks.flatMap(({ status, detail }) => (status === 'fail' ? `  Failed: ${detail}` : [])),
    ...checks.flatMap(({ status, detail }) => (status === 'unchecked' ? `  Unchecked: ${detail}` : [])),
    ...repaired.map(({ detail }) => `  Repaired: ${detail}`),
  ];
}

const labels = new Map([
  ['changed', 'Changed'],
  ['lost_content', 'Lost'],
  ['lost_look', 'Not kept'],
]);

/** A finished task, for a person to read. */
export function describeTask({ task_id, answer, understanding, batch, artifacts, quality, notices }: Task): string {
  const retry = `To make only the failed rows, correct the sheet and run: octavo retry ${task_id} --file SHEET (--allow-blank COLUMN permits blanks)`;
  return [
    ...(answer ? [answer, ''] : []),
    ...(batch ? [`Made ${batch.done} of ${batch.total} documents (task ${task_id})`] : []),
    ...artifacts.flatMap(({ path }) => (path ? `Saved ${path}` : [])),
    ...(quality ? describeQuality(quality) : []),
    ...notices.map(({ code, message }) => `${labels.get(code) ?? 'Note'}: ${message}`),
    ...(understanding?.assumptions ?? []).map((assumption) => `Assumed: ${assumption}`),
    ...(batch?.failed ? [retry] : []),
  ]
    .join('\n')
    .trimEnd();
}
