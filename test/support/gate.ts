/** Holds whoever awaits `passed` until it is opened. */
export function gate() {
  let open;
  return { passed: new Promise((resolve) => (open = resolve)), open };
}
