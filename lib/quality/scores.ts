import { type Check, type Dimension, isBlocking, type Quality } from '@/lib/core/quality';

const weights: Record<Check['by'], number> = { code: 1, judge: 0.7 };

const rounded = (value: number): number => Math.round(value * 100) / 100;

function scoreOf(checks: readonly Check[], dimension: Dimension): number | null {
  const decided = checks.filter((check) => check.dimension === dimension && check.status !== 'unchecked');
  return decided.length > 0 ? rounded(decided.filter(({ status }) => status === 'pass').length / decided.length) : null;
}

/** Every number here is counted from the checks. None comes from a model. */
export function scoreChecks(checks: readonly Check[]): Pick<Quality, 'verdict' | 'confidence' | 'scores' | 'checks'> {
  const verified = checks.reduce((total, { status, by }) => total + (status === 'pass' ? weights[by] : 0), 0);
  return {
    verdict: checks.length === 0 || checks.some(isBlocking) ? 'needs_review' : 'passed',
    confidence: rounded(verified / Math.max(1, checks.length)),
    scores: {
      relevance: scoreOf(checks, 'relevance'),
      completeness: scoreOf(checks, 'completeness'),
      accuracy: scoreOf(checks, 'accuracy'),
      structure: scoreOf(checks, 'structure'),
    },
    checks: [...checks],
  };
}

const severity: Record<Check['status'], number> = { pass: 0, unchecked: 1, fail: 2 };

function joinFailures(first: Check, second: Check): Check {
  const added = second.problems.filter(({ found }) => !first.problems.some((problem) => problem.found === found));
  if (added.length === 0) return first;
  return { ...first, detail: `${first.detail} | ${second.detail}`, problems: [...first.problems, ...added] };
}

/** Several files get the same checks. Each stands once, as it came out worst, with the faults of them all. */
export function mergeChecks(checks: readonly Check[]): Check[] {
  const merged = new Map<string, Check>();
  for (const check of checks) {
    const earlier = merged.get(check.id);
    if (!earlier || severity[check.status] > severity[earlier.status]) merged.set(check.id, check);
    else if (check.status === 'fail') merged.set(check.id, joinFailures(earlier, check));
  }
  return [...merged.values()];
}
