/** What to do about each cause. Retries that run out end in a fail-over. */
export const actions = {
  not_set_up: 'fail over',
  bad_key: 'fail over',
  no_balance: 'fail over',
  quota: 'fail over',
  unknown_model: 'fail over',
  no_access: 'fail over',
  broken: 'fail over',
  rate: 'retry',
  overload: 'retry',
  server: 'retry',
  unreachable: 'retry',
  garbled: 'retry',
  timeout: 'retry',
  context: 'shrink',
  output_limit: 'shrink',
  content_filter: 'stop',
  refusal: 'stop',
  bad_request: 'stop',
} as const;
export type Cause = keyof typeof actions;

/** Why one try at one provider gave nothing. It may hold a key, so only `explainFailure` may show it. */
export interface Failure {
  cause: Cause;
  status?: number;
  code?: string;
  /** The server's own words. */
  said: string;
  retryAfterS?: number;
  /** Octavo's own account, in place of the one for its cause. */
  message?: string;
}

export type Outcome<T> = { value: T } | { failure: Failure };
