import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { onTestFinished } from 'vitest';
import { locateRuntime } from '@/lib/models/local/locate-files';
import type { ModelSettings } from '@/lib/models/settings';
import { settingsWith, tempFolder } from '../fixtures';

const root = join(import.meta.dirname, '..', '..', '..');

/** As much of a GGUF file as Octavo itself reads. */
export function ggufBytes(contextTokens = 32_768): Buffer {
  const typeAndValue = Buffer.alloc(8);
  typeAndValue.writeUInt32LE(4, 0);
  typeAndValue.writeUInt32LE(contextTokens, 4);
  return Buffer.concat([Buffer.from('GGUF llama.context_length'), typeAndValue]);
}

export function installScriptedRuntime(settings: ModelSettings): void {
  const folder = join(locateRuntime(settings), 'node_modules', 'node-llama-cpp');
  mkdirSync(join(folder, 'dist'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  copyFileSync(join(import.meta.dirname, 'scripted-runtime.mjs'), join(folder, 'dist', 'index.js'));
}

export function scriptedLocalSettings(contextTokens?: number, filename = 'tiny.gguf'): ModelSettings {
  const model = join(tempFolder(), filename);
  writeFileSync(model, ggufBytes(contextTokens));
  const settings = settingsWith({ local: { model } });
  installScriptedRuntime(settings);
  return settings;
}

/** Runs a script that uses lib/ as a process of its own, bundled with the model's host as the command line is. */
export async function startScript(source: string) {
  const folder = tempFolder();
  const outdir = join(folder, 'dist', 'cli');
  const script = join(folder, 'script.ts');
  writeFileSync(script, source);
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  await build({
    entryPoints: { main: script, 'local-model-host': join(root, 'lib/models/local/host.ts') },
    alias: { '@': root },
    outdir,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: {
      js: `const require = process.getBuiltinModule('node:module').createRequire('${pathToFileURL(script)}');`,
    },
  });
  const child = spawn(process.execPath, [join(outdir, 'main.js')], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  let stdout = '';
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
  });
  return { child, stdout: () => stdout, ended: once(child, 'close') };
}
