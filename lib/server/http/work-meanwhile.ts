import { pathToFileURL } from 'node:url';
import { messageOf } from '@/lib/core/errors';
import { findBuilt } from '@/lib/system/find-built';
import type { App } from '../app';
import type * as Slice from '../run-slice';

/** Where no worker is resident, each request works on the tasks while it is answered, and for a while after. */
export async function workMeanwhile(app: App, result: Promise<unknown>): Promise<void> {
  const startedAt = Date.now();
  // A stream of events begins before its tool has even queued a task.
  const isEvents = (each: unknown): each is Response =>
    each instanceof Response && each.headers.get('content-type') === 'text/event-stream';
  const answered = result.then((each) => (isEvents(each) ? each.clone().arrayBuffer() : undefined)).catch(() => {});
  const { after } = await import('next/server');
  // The harness is built apart from the pages, and loaded from there.
  const script = pathToFileURL(findBuilt('run-slice')).href;
  const built: Promise<typeof Slice> = import(/* turbopackIgnore: true */ /* webpackIgnore: true */ script);
  after(
    built
      .then(({ runSlice }) => runSlice(app, startedAt, answered))
      .catch((error) => console.error(`octavo: ${messageOf(error)}`)),
  );
}
