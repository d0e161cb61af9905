/**
 * With no origin, Chromium cannot start a module worker from a blob, and says so only later. Refusing at once makes
 * the Office viewers take their other way, a data URL.
 */
export function refuseBlobWorkers(): void {
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      if (String(url).startsWith('blob:')) throw new Error('A frame with no origin starts no worker from a blob.');
      super(url, options);
    }
  };
}
