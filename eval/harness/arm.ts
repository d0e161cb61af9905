import type { Usage } from '@/lib/core/task';
import type { App } from '@/lib/server/app';
import type { NamedBytes } from './open-file';
import type { Delivery } from './score';

export interface Attempt extends Delivery {
  usage: Usage;
  /** What the user is told of the result: Octavo's verdict, else its status. The loop says only that it ended. */
  claim: string;
  /** For reading a failure. */
  details: unknown;
}

export type Arm = (app: App, request: string, files: readonly NamedBytes[]) => Promise<Attempt>;
