/** Each string, number and boolean in a JSON value, as text. */
export function leavesOf(value: unknown, depth = 20): string[] {
  if (value === null || value === undefined || depth === 0) return [];
  return typeof value === 'object'
    ? Object.values(value).flatMap((each) => leavesOf(each, depth - 1))
    : [String(value)];
}

/** The value that a text spells in JSON, or else the text. */
export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
