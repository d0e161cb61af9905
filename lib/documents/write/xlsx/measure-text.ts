import type { RoleLook } from './roles';

/** A column's width counts digits of 7 pixels. */
export const pointsPerDigit = 5.25;

export function hasChinese(text: string): boolean {
  return /[\u2e80-\uffff]/.test(text);
}

/**
 * In points, and on the wide side: the file names fonts that only its reader has, and Excel fits no merged cell itself.
 */
export function textWidth(text: string, { size, face }: RoleLook): number {
  let [ems, wide] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character >= '\u2010') wide += character >= '\ud800' && character <= '\udfff' ? 0.65 : 1.02;
    else if (" .,:;'!|ijlftI()-/".includes(character)) ems += 0.32;
    else if ('mwMW%@'.includes(character)) ems += 0.92;
    else ems += character >= 'A' && character <= 'Z' ? 0.72 : 0.58;
  }
  return (wide + ems * (face.kind === 'sans' ? 1 : 0.89) * (face.bold ? 1.07 : 1)) * size;
}

export function countLines(text: string, width: number, look: RoleLook): number {
  let lines = 0;
  for (const line of text.split('\n')) {
    let used = 0;
    lines++;
    for (const [word] of line.matchAll(/[^\s\u2e80-\uffff]+ *|.[，。、；：！？”）]*/gu)) {
      const size = textWidth(word, look);
      if (used > 0 && used + size > width) [lines, used] = [lines + 1, 0];
      for (used += size; used > width; used -= width) lines++;
    }
  }
  return lines;
}

/** Chinese fonts have taller lines. */
export function heightOf(lines: number, { size, padding }: RoleLook, isChinese: boolean): number {
  return Math.ceil(size * (1.4 + (lines - 1) * (isChinese ? 1.62 : 1.28)) + padding);
}
