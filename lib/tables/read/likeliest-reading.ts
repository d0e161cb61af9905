export interface Reading {
  encoding: string;
  name: string;
  text: string;
  /** About 1 for ordinary text in this encoding, and about 0 for nonsense. */
  score: number;
}

type ByteRange = readonly [first: number, last: number];

/** Each of these code pages keeps its punctuation and everyday characters in blocks of their own. */
const eastAsian: { encoding: string; name: string; leads: ByteRange[]; firstTrail: number }[] = [
  {
    encoding: 'gb18030',
    name: 'GB18030 (GBK)',
    leads: [
      [0xa1, 0xa1],
      [0xa3, 0xa3],
      [0xb0, 0xd7],
    ],
    firstTrail: 0xa1,
  },
  {
    encoding: 'big5',
    name: 'Big5',
    leads: [
      [0xa1, 0xa1],
      [0xa4, 0xc5],
    ],
    firstTrail: 0x40,
  },
  {
    encoding: 'shift_jis',
    name: 'Shift_JIS',
    leads: [
      [0x81, 0x83],
      [0x88, 0x97],
    ],
    firstTrail: 0x40,
  },
  {
    encoding: 'euc-jp',
    name: 'EUC-JP',
    leads: [
      [0xa1, 0xa1],
      [0xa3, 0xa5],
      [0xb0, 0xcf],
    ],
    firstTrail: 0xa1,
  },
];

const western = [
  { encoding: 'windows-1252', name: 'Windows-1252' },
  { encoding: 'macintosh', name: 'Mac Roman' },
];

/** A short file is often everyday characters in two code pages at once; the words of office life break the tie. */
const officeCharacters =
  '姓名日期年月金额額数數量部门門品单單价價号號客户戶地区區销銷售合计計工资資人员員公司市类類别別备備注' +
  '的一是不在有中大上王李张張陈陳刘劉林田山東京売氏商のはをにですまー';

/** Returns undefined where the bytes are not valid in the encoding. */
export function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Without `stream`, some Node releases decode Windows-1252 as Latin-1 and lose € and curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** Enough to rate an encoding by. */
const sampleBytes = 2 ** 21;

/** The likeliest of the legacy encodings in which the bytes are valid. */
export function likeliestReading(bytes: Uint8Array): Reading | undefined {
  const candidates = [
    ...eastAsian.map((page) => ({ ...page, rate: (text: string) => rateEastAsian(text, everydayCharacters(page)) })),
    ...western.map((page) => ({ ...page, rate: rateWestern })),
  ];
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1);
  const sample = bytes.subarray(start, start + sampleBytes);
  const ranked = candidates
    .map(({ encoding, name, rate }) => ({
      encoding,
      name,
      score: rate(new TextDecoder(encoding).decode(sample, { stream: true })),
    }))
    .sort((a, b) => b.score - a.score);
  for (const candidate of ranked) {
    const text = decodeStrictly(bytes, candidate.encoding);
    if (text !== undefined) return { ...candidate, text };
  }
  return undefined;
}

function everydayCharacters({ encoding, leads, firstTrail }: (typeof eastAsian)[number]): Set<string> {
  const pairs: number[] = [];
  for (const [first, last] of leads) {
    for (let lead = first; lead <= last; lead++) {
      for (let trail = firstTrail; trail <= 0xfe; trail++) pairs.push(lead, trail, 0x0a);
    }
  }
  return new Set(new TextDecoder(encoding).decode(Uint8Array.from(pairs)));
}

function rateEastAsian(text: string, everyday: ReadonlySet<string>): number {
  return rateCharacters(text, (character, _run, latinSides) => {
    if (!everyday.has(character)) return /\p{Script=Han}/u.test(character) ? 0.3 : 0;
    if (officeCharacters.includes(character)) return 1.5;
    // An accent or a curly apostrophe inside a Latin word can pair up with the next letter into a Han character.
    return 1 - 0.2 * latinSides;
  });
}

function rateWestern(text: string): number {
  return rateCharacters(text, (character, run, latinSides) => {
    if (/[€£¥°§©®±²³µ·×«»‘’“”–—…•™\u00a0]/.test(character)) return run <= 2 ? 0.9 : 0.2;
    if (!/[À-ÖØ-öø-ÿœ]/.test(character)) return 0;
    if (run > 2) return run === 3 ? 0.6 : 0.2;
    return run === 1 || latinSides > 0 ? 0.9 : 0.5;
  });
}

/** The mean rating of the characters beyond ASCII, each seen with the length and neighbours of its run. */
function rateCharacters(text: string, rate: (character: string, run: number, latinSides: number) => number): number {
  let sum = 0;
  let count = 0;
  for (const { 0: run, index } of text.matchAll(/\P{ASCII}+/gu)) {
    const sides = [text.charAt(index - 1), text.charAt(index + run.length)].filter((side) => /[a-z]/i.test(side));
    for (const character of run) sum += rate(character, run.length, sides.length);
    count += run.length;
    if (count > 50_000) break;
  }
  return count === 0 ? 0 : sum / count;
}
