import { subscribe } from 'node:diagnostics_channel';
import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

/** Gives what closes this process's HTTP server once its requests are answered. Next hands out no reference to it. */
export function watchRequests(): (withinMs: number) => Promise<void> {
  let server: Server | undefined;
  subscribe('http.server.request.start', (message) => {
    server = (message as { server: Server }).server;
  });
  return async (withinMs) => {
    const deadline = Date.now() + withinMs;
    let isClosed = server === undefined;
    server?.close(() => (isClosed = true));
    while (!isClosed && Date.now() < deadline) {
      await sleep(50);
      server?.closeIdleConnections();
    }
  };
}
