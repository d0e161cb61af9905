import { setFlagsFromString } from 'node:v8';

/** For a process that runs tasks. It must be called before the database is opened. */
export function tuneV8(): void {
  // Optimising Prisma's WebAssembly takes a core for a second, which few tasks win back.
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  // By default the heap may grow to four times what is in use, and a large sheet is in use until its task ends.
  setFlagsFromString('--heap-growing-percent=25');
}

/** For a host that allows a process about 256 MB. The young heap would else grow to 48 MB and stay there. */
export function keepHeapSmall(): void {
  setFlagsFromString('--optimize-for-size --semi-space-growth-factor=1');
}
