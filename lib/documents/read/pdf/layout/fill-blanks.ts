import { type Box, hasInk, type Run, widthOf } from '../page/page';

/**
 * An underlined blank in a sentence is only a gap in the text, which would pass for the space between two columns.
 * An empty one becomes underscores, and a value that is written in one is stretched over it.
 */
export function fillBlanks(given: readonly Run[], rules: readonly Box[]): Run[] {
  const runs = [...given];
  for (const rule of rules) {
    const line = runs
      .filter(({ baseline, size }) => rule.top >= baseline - 0.05 * size && rule.top <= baseline + 0.3 * size)
      .filter((run) => hasInk(run) && !run.turn)
      .sort((a, b) => a.left - b.left);
    const lead = line.findLast((run) => run.right <= rule.left + 1);
    if (!lead || rule.left - lead.right > lead.size) continue;
    const [value, other] = line.filter((run) => run.right > rule.left + 1 && run.left < rule.right - 1);
    const { left, right } = rule;
    if (value && !other) {
      runs[runs.indexOf(value)] = { ...value, left: Math.min(left, value.left), right: Math.max(right, value.right) };
    } else if (!value && widthOf(rule) > lead.size) {
      const text = '_'.repeat(Math.round((2 * widthOf(rule)) / lead.size));
      runs.push({ ...lead, text, left, right, link: undefined, opensCell: false });
    }
  }
  return runs;
}
