import { quoted } from '../text/find-place';
import { paragraphsIn, textOf } from '../text/pieces';
import type { WordFile } from './word-file';

const figure = String.raw`(?<figure>\d(?:[\d,.]*\d)?)`;
const capitals = '(?<words>[壹贰叁肆伍陆柒捌玖拾][零壹贰叁肆伍陆柒捌玖拾佰仟万亿]*[元圆])';
const numberWord =
  '(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million)';
const english = String.raw`\b(?<words>${numberWord}(?:[ -](?:and )?${numberWord})*)\b`;
const pairs = [
  String.raw`${figure}[^\d。；]{0,16}?${capitals}`,
  String.raw`${capitals}[^\d。；]{0,16}${figure}`,
  String.raw`${english}(?: \w+){0,2} \(\D{0,4}${figure}`,
  String.raw`${figure}%? \(${english}`,
];

/** Figures that are also written in words, as in "thirty (30)" or "500元（伍佰元整）". */
const spelledIn = (text: string) =>
  pairs.flatMap((pair, kind) =>
    Array.from(text.matchAll(new RegExp(pair, 'gi')), ({ 0: whole, groups }) => ({
      whole,
      kind,
      words: groups?.words,
      value: Number(groups?.figure?.replaceAll(',', '')),
    })),
  );

/** Returns what gives notice where an edit changed a figure and not its words, or the words and not the figure. */
export function watchSpelled({ draft, body }: WordFile): () => void {
  const given = new Map(paragraphsIn(body).map((paragraph) => [paragraph, textOf(paragraph)]));
  return () => {
    for (const paragraph of paragraphsIn(body).filter((each) => draft.intent.aimed.has(each))) {
      const old = spelledIn(given.get(paragraph) ?? '');
      for (const { whole, kind, words, value } of spelledIn(textOf(paragraph))) {
        const akin = old.filter((each) => each.kind === kind && (each.words === words || each.value === value));
        if (akin.length === 0 || akin.some((each) => each.words === words && each.value === value)) continue;
        draft.notice(
          'words_outdated',
          `In ${quoted(whole, 80)}, only one of the figure and its words was changed. Make them agree.`,
          `${quoted(whole, 80)}的数字与大写只改了一处，请改为一致。`,
        );
      }
    }
  };
}
