import { OctavoError } from '@/lib/core/errors';

/**
 * The built script of a thread or a child process. This module runs from lib/, from the command line's bundle and
 * from Next's, all somewhere below the project's folder.
 */
export function findBuilt(name: string, from: string = import.meta.url): string {
  // Bundlers follow paths given to modules that were imported, and would pull the whole project into the build.
  const { existsSync } = process.getBuiltinModule('node:fs');
  const { dirname, join } = process.getBuiltinModule('node:path');
  const { fileURLToPath } = process.getBuiltinModule('node:url');
  for (let place = fileURLToPath(from); dirname(place) !== place; place = dirname(place)) {
    const script = join(dirname(place), 'dist', 'cli', `${name}.js`);
    if (existsSync(script)) return script;
  }
  throw new OctavoError('internal', `dist/cli/${name}.js is missing. Run "npm run build".`);
}
