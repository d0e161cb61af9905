// npm runs this in a checkout after every install, where nothing need be built yet, and in its own clone of a git
// address just before it packs that. Only in the second case was npm started from another folder.
import { realpathSync } from 'node:fs';

const { INIT_CWD = '.' } = process.env;
if (realpathSync(INIT_CWD) !== realpathSync('.')) {
  process.argv[2] = 'web';
  await import('./setup.mjs');
}
