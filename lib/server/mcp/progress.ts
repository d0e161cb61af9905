import type { ProgressToken, ServerNotification } from '@modelcontextprotocol/sdk/types.js';

const quietMs = 5000;

/** Reports each change, and repeats the last while nothing changes, since a client may give up on a call that is silent. */
export function reportProgress(
  progressToken: ProgressToken | undefined,
  send: (notification: ServerNotification) => Promise<void>,
): { report?(message: string): void; stop(): void } {
  if (progressToken === undefined) return { stop() {} };
  let progress = 0;
  let message = 'Working';
  const tell = (): void => {
    // A client that has gone needs no news.
    send({ method: 'notifications/progress', params: { progressToken, progress: ++progress, message } }).catch(
      () => {},
    );
  };
  const timer = setInterval(tell, quietMs);
  return {
    report(news) {
      if (news === message) return;
      message = news;
      tell();
      timer.refresh();
    },
    stop: () => clearInterval(timer),
  };
}
