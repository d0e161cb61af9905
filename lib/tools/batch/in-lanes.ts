import { roomBytes } from './pack';

/** Does `step` in each lane until it gives false. Steps under way finish even after an error, so that a retry finds them. */
export async function inLanes(
  lanes: number,
  signal: AbortSignal,
  step: (room: Uint8Array) => Promise<boolean>,
): Promise<void> {
  const errors: unknown[] = [];
  async function runLane(): Promise<void> {
    // Each lane keeps one buffer: a new one for each chunk would have the whole sheet's heap collected again and again.
    const room = new Uint8Array(new SharedArrayBuffer(roomBytes));
    for (let goesOn = true; goesOn && errors.length === 0 && !signal.aborted; ) goesOn = await step(room);
  }
  await Promise.all(Array.from({ length: lanes }, () => runLane().catch((error: unknown) => errors.push(error))));
  signal.throwIfAborted();
  if (errors.length > 0) throw errors[0];
}
