/** How often to ask again: for the task on show, for one that may be answered elsewhere, for a list of tasks, and after a failure. */
export const pollMs = { task: 600, waiting: 2000, list: 2000, failure: 2000 } as const;

/** For a query that is asked again only until it succeeds. */
export function afterFailure({ state }: { state: { error: Error | null } }): number | false {
  return state.error ? pollMs.failure : false;
}
