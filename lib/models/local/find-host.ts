import { OctavoError } from '@/lib/core/errors';

/**
 * The built script of the model's process. This module runs from lib/, from the command line's bundle and from
 * Next's, all somewhere below the project's folder.
 */
export function findHost(from: string = import.meta.url): string {
  // Bundlers follow paths given to modules that were imported, and would pull the whole project into the build.
  const { existsSync } = process.getBuiltinModule('node:fs');
  const { dirname, join } = process.getBuiltinModule('node:path');
  const { fileURLToPath } = process.getBuiltinModule('node:url');
  for (let place = fileURLToPath(from); dirname(place) !== place; place = dirname(place)) {
    const host = join(dirname(place), 'dist', 'cli', 'local-model-host.js');
    if (existsSync(host)) return host;
  }
  const message = 'The local model cannot start: dist/cli/local-model-host.js is missing. Run "npm run build".';
  throw new OctavoError('model_failed', message);
}
