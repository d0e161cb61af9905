/** Stopping gets this long on top of its own time, in case it hangs. */
const graceMs = 5000;
/** Whoever presses Ctrl+C is waiting. */
const interruptMs = 1000;

/** On SIGTERM or Ctrl+C, stops within the time given, and exits. Gives the same for another occasion. */
export function onStop(drainMs: number, stop: (ms: number) => Promise<void>): (ms: number) => void {
  function end(ms: number): void {
    setTimeout(() => process.exit(1), ms + graceMs);
    stop(ms).then(
      () => process.exit(0),
      () => process.exit(1),
    );
  }
  process.on('SIGTERM', () => end(drainMs));
  process.on('SIGINT', () => end(Math.min(drainMs, interruptMs)));
  return end;
}
