import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A model hub on loopback. It sends half of any file, and the rest once `finish` is called. */
export async function startModelHub(size = 4_000_000) {
  const header = Buffer.concat([Buffer.from('GGUF llama.context_length'), Buffer.from([4, 0, 0, 0, 0, 128, 0, 0])]);
  const bytes = Buffer.concat([header, randomBytes(size - header.length)]);
  const half = size / 2;
  let finish = (): void => {};
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const hub = { size, half, status: 200, starts: [] as number[], finish };
  const server = createServer(async ({ headers }, response) => {
    if (hub.status !== 200) return void response.writeHead(hub.status).end();
    const start = Number(/\d+/.exec(headers.range ?? '0'));
    hub.starts.push(start);
    if (start > 0) response.setHeader('content-range', `bytes ${start}-${size - 1}/${size}`);
    response.writeHead(start > 0 ? 206 : 200, { etag: '"one"', 'content-length': size - start });
    response.flushHeaders();
    response.write(bytes.subarray(start, half));
    await finished;
    response.end(bytes.subarray(half));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return Object.assign(hub, { url, close: () => server.close().closeAllConnections() });
}
