import { join } from 'node:path';
import { Command, Option } from 'commander';
import pLimit from 'p-limit';
import { messageOf } from '@/lib/core/errors';
import { explainMissingModel, resolveModel } from '@/lib/models/resolve-model';
import { loadConfig } from '@/lib/server/config';
import { report } from './report';
import { nameOf, readResults, saveResult } from './results';
import { arms, runTrial } from './run-trial';
import { readTasks, sets } from './task';

interface Options {
  set: (typeof sets)[number][];
  arm: string[];
  seed?: string[];
  only: string;
  shard: string;
  atOnce: string;
  out?: string;
  again?: boolean;
}

const program = new Command('npm run eval --')
  .description('Runs the tasks in each arm on the provider that is set. It saves as it goes, and skips what is done.')
  .addOption(new Option('--set <name...>').choices(sets).default(sets))
  .addOption(new Option('--arm <name...>').choices(Object.keys(arms)).default(['octavo', 'loop']))
  .option('--seed <seed...>', 'damage one reply in five, once under each seed')
  .option('--only <pattern>', 'the tasks whose "id kind" matches this regular expression', '')
  .option('--shard <i/n>', 'every n-th task, from the i-th', '1/1')
  .option('--at-once <n>', 'tasks that run side by side', '2')
  .option('--out <folder>', 'by default outputs/eval/MODEL')
  .option('--again', 'also run what is done');

async function evaluate({
  set: chosen,
  arm: armNames,
  seed: seeds,
  only,
  shard,
  atOnce,
  out,
  again,
}: Options): Promise<void> {
  const config = loadConfig();
  const model = resolveModel(config.models);
  if (!model) throw new Error(explainMissingModel(config.models));
  if (seeds && model.provider === 'local') throw new Error('Only the replies of a provider over HTTP can be damaged.');
  const folder = out ?? join('outputs/eval', `${model.provider}-${model.name}`.replace(/[^\w.-]+/g, '_'));
  const done = new Set(again ? [] : readResults(folder).map(nameOf));
  const [first = 1, step = 1] = shard.split('/').map(Number);
  const wanted = chosen.flatMap((set) =>
    readTasks(set)
      .filter(({ id, kind }, at) => at % step === first - 1 && new RegExp(only).test(`${id} ${kind}`))
      .flatMap((task) => armNames.flatMap((arm) => (seeds ?? [null]).map((seed) => ({ task, set, arm, seed }))))
      .map((trial) => ({ ...trial, name: nameOf({ ...trial, id: trial.task.id }) })),
  );
  if (wanted.length === 0) throw new Error(`No task matches --only "${only}" in the shard ${shard}.`);
  const trials = wanted.filter(({ name }) => !done.has(name));
  let ended = 0;
  await pLimit(Number(atOnce)).map(trials, async ({ task, name, ...trial }) => {
    try {
      saveResult(folder, await runTrial(task, trial, config, join(folder, trial.set, name)));
      console.error(`${++ended} of ${trials.length}`);
    } catch (error) {
      console.error(`${name} could not be run, and is not counted: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  });
  console.log(`${model.provider}/${model.name}, in ${folder}\n\n${report(readResults(folder))}`);
}

export async function main(args: string[]): Promise<void> {
  await evaluate(program.parse(args, { from: 'user' }).opts<Options>()).catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 2;
  });
}
