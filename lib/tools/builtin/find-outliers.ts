import { z } from 'zod';
import { findOutliers, outliersSchema } from '@/lib/tables/find-outliers';
import { querySchema } from '@/lib/tables/query';
import { defineTool } from '../tool';

export const findOutliersTool = defineTool({
  name: 'find_outliers',
  action: 'outliers',
  purpose: 'finds the rows that stand far from the rest',
  usesModel: false,
  stored: true,
  input: z.object({ file_id: z.string(), query: querySchema }),
  output: outliersSchema,
  run: async ({ file_id, query }, context) => findOutliers(context.sheet(file_id), query),
});
