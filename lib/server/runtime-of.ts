import { OctavoError } from '@/lib/core/errors';
import { findOffice } from '@/lib/documents/office/find-office';
import type { Runtime } from '@/lib/harness/runtime';
import { explainMissingModel, resolveModel } from '@/lib/models/resolve-model';
import { resolvePainter } from '@/lib/models/resolve-painter';
import { openServers } from '@/lib/tools/mcp/open-servers';
import { agentOnlyNames, builtinTools } from '@/lib/tools/registry';
import type { App } from './app';

/** Made anew for each task, so that a model pulled while the server runs is used at once. */
export function runtimeOf({ config, store }: App): Runtime {
  const { models, limits, review, permissions, childEnv } = config;
  const tools = builtinTools();
  const names = [...new Set([...tools.map(({ name }) => name), ...agentOnlyNames])];
  const unknown = Object.keys(permissions).find((name) => !names.includes(name));
  if (unknown) {
    throw new OctavoError(
      'invalid_input',
      `tool_permissions names "${unknown}", which is no tool. The tools are: ${names.join(', ')}.`,
    );
  }
  const model = resolveModel(models);
  const program = findOffice(childEnv);
  const office = program === null ? null : { program, env: childEnv };
  return {
    store,
    office,
    model,
    missingModel: model ? '' : explainMissingModel(models),
    painter: resolvePainter(models),
    servers: openServers(config.mcp),
    tools,
    permissions,
    limits,
    review,
    warn: (message) => console.error(`octavo: ${message}`),
  };
}

/** Processes with the same model, servers and permissions may take over each other's tasks. */
export function runnerOf({ model, permissions, servers }: Runtime): string {
  return JSON.stringify([model?.provider, model?.name, permissions, servers.names, servers.permissions]);
}
