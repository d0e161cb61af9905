import { z } from 'zod';
import { type Outcome, outcomes } from '@/lib/core/stats';
import { layers } from '@/lib/core/trace';
import type { Database } from './database';
import { Prisma } from './generated/client';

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
  const { textAt, epochMs, jsonRows } = db.dialect;
  const tokens = (kind: string): Prisma.Sql => Prisma.sql`CAST(${textAt('progress', 'usage', kind)} AS NUMERIC)`;
  const values = [
    epochMs('finishedAt'),
    Prisma.sql`CASE WHEN "status" <> 'done' THEN "status"
      ELSE coalesce(${textAt('progress', 'quality', 'verdict')}, 'passed') END`,
    Prisma.sql`(SELECT coalesce(sum("ms"), 0) FROM "TraceEvent"
      WHERE "taskId" = "Task"."id" AND "node" IN (${Prisma.join([...layers])}))`,
    tokens('input_tokens'),
    tokens('output_tokens'),
  ];
  const [found] = await db.$queryRaw<{ rows: string | null }[]>`
    SELECT ${jsonRows(values)} AS "rows" FROM "Task"
    WHERE "namespace" = ${namespace} AND "status" IN ('done', 'failed', 'cancelled') AND "finishedAt" >= ${since}`;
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
