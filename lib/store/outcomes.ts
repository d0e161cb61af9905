import { z } from 'zod';
import { type Outcome, outcomes } from '@/lib/core/stats';
import { layers } from '@/lib/core/trace';
import type { Database } from './database';

export interface Ended {
  /** In milliseconds since 1970. */
  at: number;
  outcome: Outcome;
  workedMs: number;
  inputTokens: number;
  outputTokens: number;
}

const rowsSchema = z.array(z.tuple([z.number(), z.enum(outcomes), z.number(), z.number(), z.number()]));

/** Five values a task, picked out by the database: reading whole tasks would take seconds once there are thousands. */
export async function readOutcomes(db: Database, namespace: string, since: Date): Promise<Ended[]> {
  const [found] = await db.$queryRaw<{ rows: string }[]>`
    SELECT json_group_array(json_array(
      unixepoch(finishedAt) * 1000,
      CASE WHEN status <> 'done' THEN status ELSE coalesce(progress ->> '$.quality.verdict', 'passed') END,
      (SELECT total(ms) FROM TraceEvent
        WHERE taskId = Task.id AND node IN (SELECT value FROM json_each(${JSON.stringify(layers)}))),
      progress ->> '$.usage.input_tokens',
      progress ->> '$.usage.output_tokens'
    )) AS rows
    FROM Task
    WHERE namespace = ${namespace} AND status IN ('done', 'failed', 'cancelled') AND finishedAt >= ${since}`;
  return rowsSchema
    .parse(JSON.parse(found?.rows ?? '[]'))
    .map(([at, outcome, workedMs, inputTokens, outputTokens]) => ({
      at,
      outcome,
      workedMs,
      inputTokens,
      outputTokens,
    }));
}
