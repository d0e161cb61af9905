import { chineseNumber, englishNumber, readNumber } from '@/lib/core/number-words';
import type { CountRequirement } from '@/lib/core/requirement';
import { clausesOf } from './main-object';

const amount = (name: string): string => `(?<${name}>(?<![\\d.$])\\d{1,2}|${chineseNumber}|${englishNumber})`;
const range = `${amount('low')}(?: ?(?:[-–~到至]|to|or) ?${amount('high')})?`;
const bound =
  '(?:(?<most>at most|up to|no more than|不超过|最多|不多于)|(?<least>at least|no (?:fewer|less) than|至少|不少于))? ?';

/** Only things that a document lists: "three days" and 三个月 count something else. */
const english =
  'tips|steps|recommendations|suggestions|points|bullets|questions|reasons|rules|items|ideas|options|examples|risks|actions|clauses|rows|findings|takeaways|priorities|goals|objectives|principles|benefits|measures|lessons|highlights|observations|obligations|duties|conclusions|requirements|reminders';
const chinese =
  '检查项目?|条目|建议|措施|要点|步骤|问题|理由|原因|规则|规定|要求|注意事项|事项|风险|目标|原则|结论|发现|技巧|方法|例子|亮点|重点|行动|计划|义务|条款|守则|提醒|经验|(?<![标主])题';

const forms = [
  `${bound}${range}(?: (?!of\\b|for\\b|and\\b|days?\\b|weeks?\\b|months?\\b|years?\\b|percentage\\b|slides?\\b)[a-z-]+){0,2}? (?<noun>${english})\\b`,
  `${bound}(?<![第这那每])${range} ?[条点项个道](?:[^，。、和及月]{0,6}?)(?<noun>${chinese})`,
  `(?<noun>${chinese})(?:部分)?(?:请|要|须|需)?(?:只要?|共|恰好|正好)?(?:写|列|列出|给|给出|提|分)?(?:恰好|正好)?${bound}${range} ?[条点项](?!半|钟|\\d)`,
  // "Exactly" makes a count of anything that is listed.
  `\\b(?:exactly|precisely) ${range} (?:[a-z-]+ )??(?<noun>(?!slides|words|pages|days|weeks|months|years|hours|minutes|dollars)[a-z]+s)\\b`,
  `(?<=^|[“"])(?<noun>\\p{Script=Han}{2,6}?)[”"]?(?:部分)?(?:正好|恰好|只要?)(?:写|列|列出|给)?${range} ?[条点项]`,
  `(?:正好|恰好|只要)(?:写|列|列出|给)?${range} ?[个条项](?!月|小时|工作日|星期|字)(?<noun>\\p{Script=Han}{2,5})$`,
  `${bound}(?<![第这那每前])${range} ?(?<noun>行)(?![业动政为])`,
].map((form) => new RegExp(form, 'giu'));

/** A clause that only gives the number of what the one before it named. */
const alone = new RegExp(`^(?:正好|恰好|只要|一共|共)(?:写|列)?${range} ?[条点项]$`);

/** How many things the request wants listed: "five tips", 三条建议. */
export function readItemCounts(wording: string): CountRequirement[] {
  return clausesOf(wording).flatMap((clause, at, clauses) => {
    // "Two examples for each rule" sets no total, and "we found 3 risks" asks for none.
    if (
      /\b(?:each|every|per|we (?:have|had|found|got)|there (?:are|were))\b|每|各[写列给有]|[发出]现了|收到/i.test(
        clause,
      )
    )
      return [];
    const bare = alone.exec(clause);
    const matches =
      forms.map((form) => [...clause.matchAll(form)]).find(({ length }) => length > 0) ?? (bare ? [bare] : []);
    return matches.flatMap(({ 0: quote, groups = {} }): CountRequirement | [] => {
      const {
        most,
        least,
        low = '',
        high,
        noun = new RegExp(`(?:${chinese})$`).exec(clauses[at - 1] ?? '')?.[0] ?? '项',
      } = groups;
      const count = readNumber(low);
      if (count < 2) return [];
      const [min, max] = [most ? null : count, high ? readNumber(high) : least ? null : count];
      return { kind: 'count', unit: 'items', noun: noun.toLowerCase(), min, max, quote: quote.trim() };
    });
  });
}
