type Test = (value: unknown) => boolean;

const iteratorHelpers = {
  toArray(this: Iterable<unknown>) {
    return [...this];
  },
  filter(this: Iterable<unknown>, test: Test) {
    return [...this].filter(test).values();
  },
  find(this: Iterable<unknown>, test: Test) {
    return [...this].find(test);
  },
  some(this: Iterable<unknown>, test: Test) {
    return [...this].some(test);
  },
};

function transferToFixedLength(this: ArrayBuffer, length = this.byteLength): ArrayBuffer {
  const copy = new Uint8Array(length);
  copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
  return copy.buffer;
}

/** PDF.js reads with these, and Node 20 lacks them. From Node 22 on, this does nothing. */
export function addNewerBuiltins(): void {
  const iteratorPrototype: object = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  function Iterator() {}
  Iterator.prototype = iteratorPrototype;
  addMissing(globalThis, { Iterator });
  addMissing(iteratorPrototype, iteratorHelpers);
  addMissing(ArrayBuffer.prototype, { transferToFixedLength });
}

function addMissing(target: object, members: object): void {
  for (const [name, value] of Object.entries(members)) {
    if (!(name in target)) Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}
