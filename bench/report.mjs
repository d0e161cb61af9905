/** @param {(string | number)[]} cells */
export function printRow(...[name, ...figures]) {
  console.log(String(name).padEnd(18) + figures.map((figure) => String(figure).padStart(11)).join(''));
}

/**
 * @param {boolean} isMet
 * @param {string} finding
 */
export function judge(isMet, finding) {
  console.log(`${isMet ? 'PASS' : 'FAIL'}  ${finding}`);
  if (!isMet) process.exitCode = 1;
}

/**
 * The run of median time, with the highest memory of any.
 * @template {{ seconds: number, peakMb: number }} Timing
 * @param {Timing[]} runs
 * @returns {Timing}
 */
export function medianOf(runs) {
  const median = runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1];
  if (!median) throw new RangeError('There are no runs.');
  return { ...median, peakMb: Math.max(...runs.map(({ peakMb }) => peakMb)) };
}
