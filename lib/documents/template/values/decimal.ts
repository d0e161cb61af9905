/** `units` × 10 to the `power`, exactly. */
export interface Decimal {
  units: bigint;
  power: number;
}

/** A spreadsheet keeps 15 digits, so what lies beyond them, as in 0.30000000000000004, is binary noise. */
export function toDecimal(value: number): Decimal {
  const [mantissa = '', exponent] = value.toExponential(14).split('e');
  const [whole = '', fraction = ''] = mantissa.replace(/0+$/, '').split('.');
  return { units: BigInt(whole + fraction), power: Number(exponent) - fraction.length };
}

export function toNumber({ units, power }: Decimal): number {
  return Number(`${units}e${power}`);
}

export function shift({ units, power }: Decimal, places: number): Decimal {
  return { units, power: power + places };
}

export function add(a: Decimal, b: Decimal): Decimal {
  const power = Math.min(a.power, b.power);
  return { units: a.units * 10n ** BigInt(a.power - power) + b.units * 10n ** BigInt(b.power - power), power };
}

/** The digits on each side of the point, with halves rounded away from zero. */
export function round({ units, power }: Decimal, places: number) {
  const size = units < 0n ? -units : units;
  const step = 10n ** BigInt(Math.abs(power + places));
  const kept = power + places >= 0 ? size * step : (size + step / 2n) / step;
  const digits = String(kept).padStart(places + 1, '0');
  const point = digits.length - places;
  return { negative: units < 0n && kept > 0n, whole: digits.slice(0, point), fraction: digits.slice(point) };
}
