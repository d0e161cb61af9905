import { z } from 'zod';
import { repairLessons } from '../experience/lessons';
import { shelfOf } from '../experience/recall';
import type { Run } from '../run';
import type { Plan } from './plan';

/** Layer 8: scores the experience that was used, and records what a task that passed has shown. */
export function feedback(run: Run, { brief, lessons, known }: Plan): Promise<void> {
  return run.layer('feedback', async () => {
    const { experience } = run.store;
    const { quality, feedback: ids } = run.progress;
    const passed = quality?.verdict === 'passed';
    // A doubtful sheet, a bad row or an absent judge says nothing about what was remembered.
    const harmed = quality?.checks.some(
      ({ id, status, dimension }) =>
        status === 'fail' && ['completeness', 'relevance'].includes(dimension) && !['rows', 'columns'].includes(id),
    );
    // Stored, so that a resumed task does not count twice.
    ids.recorded = await run.step({ key: 'feedback', input: passed, output: z.array(z.string()) }, async () => {
      const learned = passed ? [...lessons, ...repairLessons(brief, quality.repaired)] : [];
      const recorded: string[] = [];
      for (const lesson of learned) {
        const isKnown = lesson.kind !== 'outline' && known.some(({ content }) => content.text === lesson.content.text);
        if (!isKnown) recorded.push(await experience.record(shelfOf(run.task, brief.intent), lesson, run.task.id));
      }
      if (passed || harmed) await experience.score(ids.used, passed ? 'helped' : 'harmed');
      return recorded;
    });
    return { result: undefined, detail: `${ids.used.length} entries used, ${ids.recorded.length} recorded` };
  });
}
