import { perProcess } from '@/lib/core/per-process';

/** Has the routes serve this app. */
export function share(app) {
  perProcess('app', () => ({})).app = Promise.resolve(app);
  return app;
}

/** Calls a route's handler as Next would. No socket is opened. */
export function call(handler, { id, json, body = json && JSON.stringify(json), method, headers, query = '' } = {}) {
  const request = new Request(`http://127.0.0.1:3000/${query}`, {
    method: method ?? (body ? 'POST' : 'GET'),
    body,
    headers,
  });
  return handler(request, { params: Promise.resolve({ id }) });
}

export async function reply(handler, options) {
  const response = await call(handler, options);
  return { status: response.status, body: await response.json() };
}
