import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ScheduleOptions } from '@/lib/core/schedule-options';
import { collect } from './task-options';

export interface PlanOptions extends Pick<ScheduleOptions, 'start' | 'deadline' | 'calendar'> {
  hoursPerDay?: number;
  restDay?: string[];
}

function hours(text: string): number {
  if (Number(text) >= 0.25 && Number(text) <= 24) return Number(text);
  throw new InvalidArgumentError('Expected a number from 0.25 to 24.');
}

export function withScheduleOptions(command: Command): Command {
  const calendar = new Option('--calendar <how>', 'a plan’s .ics file: beside the document, only that, or none');
  return command
    .option('--start <day>', 'a plan’s first day, as in 2027-03-01 or "next Monday"')
    .option('--deadline <day>', 'a plan’s exam or due date')
    .option('--hours-per-day <n>', 'the most hours of work in a day of a plan', hours)
    .option('--rest-day <day>', 'a weekday, "weekends", a date or FROM..TO with no work (repeat for more)', collect)
    .addOption(calendar.choices(['beside', 'only', 'none']));
}

export function scheduleFields({ start, deadline, hoursPerDay, restDay, calendar }: PlanOptions): ScheduleOptions {
  return { start, deadline, hours_per_day: hoursPerDay, rest_days: restDay, calendar };
}
