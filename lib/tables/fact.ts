/** A figure that code computed from a sheet. Only facts, sources and the request may ground a figure in a file. */
export interface Fact {
  label: string;
  /** A `rate`, `share` or `change` is a fraction that is shown as a percentage. */
  kind: 'amount' | 'count' | 'rate' | 'share' | 'change';
  value: number;
  /** What one unit of `value` stands for: 10,000 in a column of 万元. */
  scale: number;
  display: string;
  /** The group that it belongs to, such as East among the regions; null for the sheet as a whole. */
  subject: { column: string; name: string } | null;
  range: string;
  /** How it was worked out, for a person to read. */
  query?: string;
  /** It says how large something is, so it cannot be what something rose or fell by. */
  isLevel?: boolean;
  /** One of very many that could be worked out, so it grounds a figure only where its subject is named. */
  needsName?: boolean;
}
