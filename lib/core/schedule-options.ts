import { z } from 'zod';

const day = z.string().trim().min(1).max(60);

/** A plan's calendar. Each field overrides what the message says. A day is an ISO date, or words such as "next Monday". */
export const scheduleOptionsSchema = z.object({
  start: day.optional(),
  deadline: day.optional(),
  hours_per_day: z.number().min(0.25).max(24).optional(),
  rest_days: z
    .array(day)
    .max(100)
    .optional()
    .describe('Weekdays, "weekends", days, or ranges as in 2027-01-01..2027-01-03. "none" works every day'),
  calendar: z
    .enum(['beside', 'only', 'none'])
    .optional()
    .describe('Whether an .ics file comes beside the document, in place of it, or not at all'),
});
export type ScheduleOptions = z.infer<typeof scheduleOptionsSchema>;
