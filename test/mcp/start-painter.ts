import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { landscape } from '../support/pictures';

/** The settings for an image provider on loopback. */
export async function startPainter() {
  const server = createServer((_, response) => {
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ data: [{ b64_json: Buffer.from(landscape(64, 36).bytes).toString('base64') }] }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { AGNES_API_KEY: 'painter-key', AGNES_BASE_URL: `http://127.0.0.1:${server.address().port}/v1` };
}
