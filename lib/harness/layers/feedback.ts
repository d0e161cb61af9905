import { z } from 'zod';
import type { Brief } from '../brief';
import { shelfOf } from '../recall';
import type { Run } from '../run';
import type { Plan } from './plan';

/** Layer 8: scores the experience that was used, and records the outline of a task that passed. */
export function feedback(run: Run, brief: Brief, { lesson }: Plan): Promise<void> {
  return run.layer('feedback', async () => {
    const { experience } = run.store;
    const { quality, feedback: ids } = run.progress;
    const passed = quality?.verdict === 'passed';
    // A doubtful sheet or an absent judge says nothing about the outline.
    const harmed = quality?.checks.some(
      ({ status, dimension }) => status === 'fail' && (dimension === 'completeness' || dimension === 'relevance'),
    );
    // Stored, so that a resumed task does not count twice.
    ids.recorded = await run.step({ key: 'feedback', input: passed, output: z.array(z.string()) }, async () => {
      if (passed || harmed) await experience.score(ids.used, passed ? 'helped' : 'harmed');
      return passed && lesson ? [await experience.record(shelfOf(run, brief), lesson, run.task.id)] : [];
    });
    return { result: undefined, detail: `${ids.used.length} entries used, ${ids.recorded.length} recorded` };
  });
}
