// Runs before each file that shares a process. A port that is used again must not inherit a provider that was down.
globalThis[Symbol.for('octavo.process')]?.clear();
