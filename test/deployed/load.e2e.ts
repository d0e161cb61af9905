import { expect } from '@playwright/test';
import { databases, test, until } from './site';

for (const database of databases) {
  test(`200 tasks sent at once on ${database} all end, with no 5xx`, async ({ site }) => {
    await site.use(database);
    const server = await site.serve();
    const send = (at) =>
      site.json('/api/tasks', { message: `Note ${at}`, content: `Room ${at} is shut.`, format: 'md' });
    const ids = (await Promise.all(Array.from({ length: 200 }, (_, at) => send(at)))).map(({ task_id }) => task_id);
    await until(async () => (await site.json('/api/tasks?status=queued,running&limit=1')).tasks.length === 0, 500);
    const tasks = await Promise.all(ids.map(site.task));
    expect(tasks.filter(({ status, artifacts }) => status !== 'done' || artifacts.length !== 1)).toEqual([]);
    expect(Buffer.from(await site.bytes(tasks[137].artifacts[0])).toString()).toContain('Room 137 is shut.');
    expect(server.output).not.toMatch(/error|octavo(?: worker)?: /i);
  });
}
