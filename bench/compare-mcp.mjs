import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PDFDocument } from '@cantoo/pdf-lib';
import { judge, printRow } from './report.mjs';
import { timeProcess } from './time-process.mjs';

const limits = { slowDown: 1.5, peakMb: 256 };
const starts = 15;
const sections = 30;
const octavo = [join(import.meta.dirname, '..', 'bin', 'octavo.mjs'), 'mcp'];
const bare = [join(import.meta.dirname, 'bare-mcp-server.mjs')];

/**
 * @param {string} method
 * @param {object} [params]
 */
function conversation(method, params) {
  const client = { protocolVersion: '2024-11-05', capabilities: {}, clientInfo: { name: 'bench', version: '1' } };
  return [
    { id: 1, method: 'initialize', params: client },
    { method: 'notifications/initialized' },
    { id: 2, method, params },
  ]
    .map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
    .join('');
}

/**
 * @param {string[]} args
 * @param {string} cwd
 */
async function msToList(args, cwd) {
  const start = performance.now();
  const env = /** @type {NodeJS.ProcessEnv} */ (/** @type {Record<string, string>} */ ({ OCTAVO_DATA_DIR: cwd }));
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['pipe', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  child.stdin.end(conversation('tools/list'));
  let ms;
  for await (const line of createInterface(child.stdout)) {
    if (JSON.parse(line).result?.tools?.length > 0) ms = performance.now() - start;
  }
  await closed;
  if (ms === undefined) throw new Error(`node ${args.join(' ')} listed no tools.`);
  return ms;
}

/** Some 2,000 different characters, so that the embedded font is no smaller than a real report's. */
function chineseText() {
  const words = (/** @type {number} */ at, /** @type {number} */ length) =>
    Array.from({ length }, (_, each) => String.fromCodePoint(0x4e00 + (((at * 67 + each) * 7) % 14_000))).join('');
  return Array.from({ length: sections }, (_, at) => {
    const rows = [1, 2, 3, 4].map((row) => `| ${words(at + row * 40, 4)} | ${at * 10 + row} |`);
    const paragraphs = [0, 1].map((each) => `${words(at + each * 100, 120)}，**${words(at + 300, 4)}**。`);
    return [`## ${words(at + 500, 6)}`, ...paragraphs, ['| 项目 | 数量 |', '|---|---|', ...rows].join('\n')].join(
      '\n\n',
    );
  }).join('\n\n');
}

/** @param {string} folder */
async function makePdf(folder) {
  const input = conversation('tools/call', {
    name: 'create_pdf',
    arguments: { title: '年度报告', content: chineseText() },
  });
  const { stdout, ...timing } = timeProcess(octavo, folder, { OCTAVO_DATA_DIR: join(folder, 'data') }, input);
  const { result, error } = JSON.parse(stdout.trimEnd().split('\n').at(-1) ?? '').result.structuredContent;
  if (result?.type !== 'pdf') throw new Error(`No PDF was made: ${JSON.stringify(error ?? result)}`);
  const pages = (await PDFDocument.load(readFileSync(new URL(result.url)))).getPageCount();
  return { ...timing, pages };
}

/** @param {string} folder */
export async function compareMcp(folder) {
  mkdirSync(folder, { recursive: true });
  /** @type {[number[], number[]]} */
  const times = [[], []];
  for (let run = 0; run < starts; run++) {
    times[0].push(await msToList(bare, folder));
    times[1].push(await msToList(octavo, folder));
  }
  const [peer = 0, own = 0] = times.map((all) => all.toSorted((a, b) => a - b)[starts >> 1]);
  console.log(`From the start of the process to the answer to tools/list, the median of ${starts} runs in turn.\n`);
  printRow('', 'ms');
  printRow('bare SDK server', Math.round(peer));
  printRow('octavo mcp', Math.round(own));
  console.log();
  judge(
    own / peer <= limits.slowDown,
    `Octavo takes ${(own / peer).toFixed(2)}× as long (at most ${limits.slowDown}×)`,
  );
  const { peakMb, pages, seconds } = await makePdf(folder);
  judge(
    peakMb < limits.peakMb,
    `A Chinese PDF of ${pages} pages, made and checked in ${seconds.toFixed(1)} s from a first start, takes ${Math.round(peakMb)} MB (under ${limits.peakMb} MB)`,
  );
}
