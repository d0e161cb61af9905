// A server with no SDK, which misbehaves in the ways that its arguments name. It logs to files in its working folder.
import { spawn } from 'node:child_process';
import { appendFileSync, closeSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const habits = process.argv.slice(2);
const has = (habit) => habits.includes(habit);
const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const say = (text) => ({ content: [{ type: 'text', text }] });
const stayAlive = () => setInterval(() => {}, 1000);

function flood(stream, text) {
  const pour = () => stream.write(text, () => setImmediate(pour));
  pour();
}

function crash() {
  console.error(`\u001b[31mCannot log in with ${process.env.CRM_TOKEN}\u001b[0m`);
  process.exit(3);
}

const tools = {
  echo: (args) => say(JSON.stringify(args)),
  env: ({ name }) => say(process.env[name] ?? 'unset'),
  /** Writes the files that `plan.json` holds, so that they need not be named in the call. */
  reply({ result = say('Done.') }) {
    const plan = existsSync('plan.json') ? JSON.parse(readFileSync('plan.json', 'utf8')) : {};
    for (const [path, text] of Object.entries(plan)) writeFileSync(path, text);
    return result;
  },
  refuse() {
    throw new Error('The ledger is locked');
  },
  crash,
  stall() {},
  freeze: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
  gush: () => flood(process.stdout, 'x'.repeat(1 << 20)),
};

function list({ cursor = '0' } = {}) {
  const all = existsSync('tools.json')
    ? JSON.parse(readFileSync('tools.json', 'utf8'))
    : Object.keys(tools).map((name) => ({ name, inputSchema: { type: 'object' } }));
  const at = Number(cursor);
  if (has('endless')) return { tools: all, nextCursor: String(at + 1) };
  if (has('paged')) return { tools: [all[at]], nextCursor: at + 1 < all.length ? String(at + 1) : undefined };
  return { tools: all };
}

const methods = {
  initialize: () => ({ protocolVersion: '2024-11-05', capabilities: {}, serverInfo: { name: 'unruly', version: '1' } }),
  'tools/list': list,
  'tools/call': ({ name, arguments: args }) => {
    appendFileSync('calls.log', `${name}\n`);
    return (tools[name] ?? tools.echo)(args);
  },
};

function answer(line) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined || has('mute')) return;
  if (has('noisy')) process.stdout.write('Ready!\n{"level":"info"}\n{"jsonrpc": broken\n[1]\nWorking... ');
  try {
    if (!methods[method]) return send({ id, error: { code: -32601, message: 'Method not found' } });
    const result = methods[method](params);
    if (result) send({ id, result });
  } catch ({ message }) {
    send({ id, error: { code: -32000, message } });
  }
}

appendFileSync('pids.log', `${process.pid}\n`);
if (has('wrapped')) {
  spawn(process.execPath, [process.argv[1], ...habits.filter((habit) => habit !== 'wrapped')], { stdio: 'inherit' });
} else if (has('crash')) crash();
else if (has('deaf')) {
  closeSync(0);
  send({ id: 0, result: methods.initialize() });
  stayAlive();
} else {
  if (has('stubborn')) process.on('SIGTERM', () => {}) && stayAlive();
  if (has('flood')) for (const stream of [process.stdout, process.stderr]) flood(stream, 'noise\n'.repeat(5000));
  createInterface({ input: process.stdin }).on('line', answer);
}
