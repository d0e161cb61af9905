export interface CalendarEvent {
  uid: string;
  /** `2027-01-04` for a whole day, or `2027-01-04T19:00` on the clock of whoever opens it. The end is not included. */
  start: string;
  end: string;
  summary: string;
  description: string;
}

export interface Calendar {
  name: string;
  /** When it was made, as an ISO time in UTC. */
  stamp: string;
  events: CalendarEvent[];
}
