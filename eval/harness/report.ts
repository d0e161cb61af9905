import { nameOf, type Result } from './results';

const isRight = ({ faults }: Result): boolean => faults.length === 0;
const headings = [
  'Tasks',
  'Replies',
  'Arm',
  'Right',
  'False passes',
  'Right, yet needs review',
  'Calls',
  'Tokens',
  'Characters',
  'Seconds',
  'Slowest',
];

function rowOf(group: string[], results: readonly Result[]): string[] {
  const mean = (field: 'calls' | 'tokens' | 'characters' | 'seconds', decimals = 0): string =>
    (results.reduce((total, result) => total + result[field], 0) / results.length).toFixed(decimals);
  const right = results.filter(isRight);
  const claiming = (some: readonly Result[], wanted: string): string =>
    group.includes('loop') ? '' : String(some.filter(({ claim }) => claim === wanted).length);
  return [
    ...group,
    `${right.length} of ${results.length}`,
    claiming(
      results.filter((result) => !isRight(result)),
      'passed',
    ),
    claiming(right, 'needs_review'),
    mean('calls', 1),
    mean('tokens'),
    mean('characters'),
    mean('seconds', 1),
    Math.max(...results.map(({ seconds }) => seconds)).toFixed(0),
  ];
}

/** A Markdown table, and why each task of the tuning set failed. Those set aside are only counted. */
export function report(results: readonly Result[]): string {
  const groupOf = ({ set, seed, arm }: Result): string => [set, seed === null ? 'whole' : 'damaged', arm].join('|');
  const rows = [...new Set(results.map(groupOf))].sort().map((group) =>
    rowOf(
      group.split('|'),
      results.filter((result) => groupOf(result) === group),
    ),
  );
  const failures = results
    .filter((result) => result.set === 'tuning' && !isRight(result))
    .map(
      (result) => `- ${nameOf(result)} (${[result.claim, ...result.damages].join(', ')}): ${result.faults.join('; ')}`,
    );
  const table = [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return [...table, '', 'Calls, tokens, characters and seconds are means for a task.', '', ...failures.sort()]
    .join('\n')
    .trim();
}
