import { z } from 'zod';
import { safeStem } from '@/lib/core/filename';
import type { Calendar } from '@/lib/documents/calendar/calendar';
import { writeCalendar } from '@/lib/documents/calendar/write-calendar';
import { defineTool, inMemory } from '../tool';

export const writeCalendarTool = defineTool({
  name: 'write_ics',
  action: 'calendar',
  purpose: 'writes a plan’s days as calendar events',
  usesModel: false,
  stored: false,
  input: z.object({ calendar: inMemory<Calendar>(), stem: z.string().optional() }),
  output: inMemory<{ filename: string; bytes: Uint8Array }>(),
  run: async ({ calendar, stem }) => ({
    filename: `${safeStem(stem ?? calendar.name)}.ics`,
    bytes: writeCalendar(calendar),
  }),
});
