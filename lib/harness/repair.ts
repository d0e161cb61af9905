import type { Check, Problem } from '@/lib/core/quality';
import { anyPhrase } from '@/lib/core/text';
import { writeTextTool } from '@/lib/tools/builtin/write-text';
import { repairRemark } from './agent/agent-prompt';
import type { AgentWork } from './agent/assignment';
import { type CodeFix, type Repairs, type Results, resultOf, type Step } from './graph';

const codeFixes: readonly CodeFix[] = ['placeholders', 'repeats'];

/** These fail through the sheet, a tool or a writer of ours. Other wording would not help. */
const beyondRewriting = [
  'steps',
  'opens',
  'rendering',
  'overflow',
  'format',
  'source',
  'losses',
  'edits',
  'edits_whole',
  'calendar',
  'daily_hours',
  'dependencies',
  'deadline',
];

/** Something that is missing goes to the section that the outline gave it to, or else it would stand in two. */
function homeOf({ id }: Check, writers: readonly Step[]): Step[] {
  const wanted = id === 'table' ? /\btable\b|表格|[列用]表/i : anyPhrase([id.slice('contains:'.length)], 'i');
  const home = writers.find(({ title, points = '' }) => `${title}\n${points}`.search(wanted) >= 0);
  return home ? [home] : writers.slice(0, 1);
}

function stepsAtFault(check: Check, { where, fix }: Problem, writers: readonly Step[]): Step[] {
  const owner = writers.find(({ section }) => section === null || section === where);
  if (owner) return [owner];
  // A fault under a heading that no model wrote, or in the title, has no step to redo.
  if (where !== null) return [];
  if (check.by === 'judge') {
    const named = writers.filter(({ title }) => fix.search(anyPhrase([title])) >= 0);
    return named.length > 0 ? named : [...writers];
  }
  if (check.id.startsWith('count:') || check.id === 'content') return [...writers];
  if (check.id.startsWith('contains:') || check.id === 'table') return homeOf(check, writers);
  return check.id.startsWith('order:') ? writers.slice(0, 1) : [];
}

/** A fix by code where there is one, else the step at fault again with the failure in hand. Null when neither applies. */
export function planRepairs(
  {
    checks,
    results,
    repairs,
    work,
  }: { checks: readonly Check[]; results: Results; repairs: Repairs; work: AgentWork | null },
  steps: readonly Step[],
): { repairs: Repairs; detail: string } | null {
  const failed = checks.filter(({ id, status }) => status === 'fail' && !beyondRewriting.includes(id));
  if (work) {
    // A model that had to be stopped would only go on as it was.
    if (failed.length === 0 || work.stopped) return null;
    const remark = repairRemark(failed.flatMap(({ problems }) => problems.slice(0, 8)));
    return {
      repairs: { ...repairs, remarks: [...repairs.remarks, remark] },
      detail: `tell the model of ${failed.map(({ id }) => id).join(', ')}`,
    };
  }
  const writers = steps.filter(({ id, section }) => section !== undefined && results.has(id));
  const fixes = codeFixes.filter(
    (fix) => writers.length > 0 && !repairs.fixes.includes(fix) && failed.some(({ id }) => id === fix),
  );

  const faults = new Map<string, Problem[]>();
  for (const check of failed.filter(({ id }) => !fixes.some((fix) => fix === id))) {
    for (const problem of check.problems) {
      for (const { id } of stepsAtFault(check, problem, writers)) faults.set(id, [...(faults.get(id) ?? []), problem]);
    }
  }
  if (fixes.length === 0 && faults.size === 0) return null;

  const revisions = { ...repairs.revisions };
  for (const [id, problems] of faults) {
    revisions[id] = {
      previous: resultOf(results, id, writeTextTool.output)?.markdown ?? '',
      problems: problems.slice(0, 8),
    };
  }
  const actions = [...fixes.map((fix) => `fix ${fix} by code`), ...[...faults.keys()].map((id) => `rewrite ${id}`)];
  return { repairs: { ...repairs, fixes: [...repairs.fixes, ...fixes], revisions }, detail: actions.join(', ') };
}
