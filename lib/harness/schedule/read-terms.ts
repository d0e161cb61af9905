import { anyOf, sentencesOf } from '../request/instruction';
import { everyWeekday, type Span } from './days';
import { findMentions, type Length, type Mention } from './find-mentions';
import { comingDay } from './read-day';

/** Time that the user allots to a piece of the work, or with no label to all of it. */
export interface Effort {
  label: string;
  quote: string;
  amount: number | Length;
}

/** What a request says of its calendar. Lists by weekday start on Monday. */
export interface Said {
  start?: string;
  /** A day, or how long after today. */
  deadline?: string | Length;
  /** No work is done on the deadline itself. */
  endsBefore?: boolean;
  length?: Length;
  daily?: number;
  weekly?: number;
  daysAWeek?: number;
  byWeekday?: (number | undefined)[];
  /** When work starts, in minutes after midnight. */
  times?: (number | undefined)[];
  restWeekdays?: number[];
  restDays?: Span[];
  efforts: Effort[];
  /** Dates that are neither start, deadline nor rest. */
  otherDates: string[];
}

export const examWords =
  /\b(?:exams?|examinations?|(?<!(?:beta|unit|load|user|to|and) )tests?|finals|midterms?|ielts|toefl)\b|考(?![虑察核勤])|期[末中]|雅思|托福|[四六]级/i;
const occasion = anyOf(
  examWords.source,
  '\\b(?:race|marathon|interview|viva|defen[cs]e|competition)\\b|比赛|面试|答辩|马拉松',
);
const due = anyOf(
  occasion.source,
  '\\b(?:deadline|due|launch(?:es)?|go(?:es)?[ -]live)\\b|截[止至]|上线|交付|提交|发布',
);

const restsBefore =
  /\b(?:no|not|never|except|excluding|skip(?:ping)?|without|rest(?:ing)?(?! of)|off|away|busy|shut|closed|unavailable|holidays?|vacation|break|travell?ing|can['’]?t|cannot|don['’]t)\b(?: [\w'’]+){0,3}:? ?$|(?:除了?|不含|不包括|跳过|避开|休息日?[是为:]?)每?$/i;
const restsAfter =
  /^ ?(?:(?:are|is|as|for|i['’]?m|i am|i) (?:a |my |on )?)?(?:days? )?(?:off|rest|excluded|away|busy|holiday|vacation)\b|^[^\d]{0,24}\b(?:is|are|['’]re) (?:shut|closed)\b|^[^\d]{0,30}\b(?:can['’]?t|cannot|won['’]t)\b|^[^每\d]{0,8}?(?:不了|不成|没法|不能|不算工作|不上班)|^[^每]{0,3}?(?:休息|休假|放假|停工|闭馆|不(?![超少低多能]|.?过)|没空|没时间|有事|出差|旅[游行]|除外|休$)/i;
const startsBefore =
  /\b(?:start(?:s|ing)?|begin(?:s|ning)?|from|kick(?:s|ing)? ?off)(?: date)?:?(?: (?:on|from|in|is|at|the))* ?$|(?:从|自|开始(?:时间|日期)[是为:]?)$/i;
const startsAfter = /^ ?(?:开始(?!考试)|起|启动|开工|onwards?\b|start\b)/i;
const endsBefore = /\b(?:by|before|until|till|due|deadline|ends?|ending)\b(?: \w+){0,2}:? ?$|(?:截[止至]\S{0,3}|到)$/i;
const endsAfter = /^ ?(?:[之以]?前|截止|为止|结束)/;
const joins = /^ ?(?:and|or|[、和与及&])? ?(?:on |the )?$/i;

const perDay =
  /^ ?(?:(?:of \w+ )?(?:(?:a|per|each|every) |\/ ?)(?:day|night|evening|morning|session|[天日])|daily|each\b|每天)/i;
const dayBefore = /(?:每[天日晚次]|\b(?:daily|(?:each|every|per) (?:day|night|evening|morning))\b).{0,24}$/i;
const perWeek = /^ ?(?:(?:of \w+ )?(?:(?:a|per|each|every) |\/ ?)(?:week|周)|weekly)/i;
const weekBefore = /(?:每个?(?:周|星期)|\b(?:weekly|(?:each|every|per) week)\b)[^每]{0,20}$/i;

const isDated = ({ kind }: Mention): boolean => kind === 'days' || kind === 'weekdays';

/** In "weekends and 1 January off", the word at the end speaks for the whole list. */
function isRest(mention: Mention, clause: readonly Mention[]): boolean {
  const isJoined = (at: number) =>
    [clause[at], clause[at + 1]].every((each) => each && isDated(each)) && joins.test(clause[at]?.after ?? '');
  let first = clause.indexOf(mention);
  let last = first;
  while (isJoined(first - 1)) first--;
  while (isJoined(last)) last++;
  if (/^双休$/.test(mention.text) && mention.after === '') return true;
  if (/\bno (?:later|earlier|more|less)\b/i.test(mention.before) || (last > first && due.test(mention.before)))
    return false;
  // In "weekends off exam on Friday", the word between belongs to the first.
  const lead = clause[first]?.before ?? '';
  return (
    (restsBefore.test(lead) && !(first > 0 && restsAfter.test(lead))) || restsAfter.test(clause[last]?.after ?? '')
  );
}

const filler =
  /\b(?:i|we|it|there|have|has|is|are|will|should|must|needs?|needed|takes?|requires?|spend|about|around|roughly|only|just|of|for|on|and|then|with|plus|the|a|an|in|to|each|left)\b|[:=、]|其中|大[约概]|预计|需要?|[要约花用占各和]$|^[的和]/gi;
const whole =
  /\b(?:total|altogether|overall|all|work|study(?:ing)?|revision|course|coursework|homework|material|content|project|plan)\b|[总一]共|[共总合]计?|内容|课程|作业|工作量|计划/i;

function effortOf(mention: Mention, amount: Effort['amount'], labelsFollow: boolean): Effort {
  const { before, after, text } = mention;
  const side = labelsFollow ? after : (before.split(':').findLast((part) => part.trim()) ?? '');
  const label = side.replace(filler, ' ').replace(/\s+/g, ' ').trim();
  return { label, quote: (labelsFollow ? text + after : side + text).trim(), amount };
}

/** The weekdays that an amount or a time is for: those before it where the clause opens with days, else those after. */
function scopeOf(mention: Mention, clause: readonly Mention[], taken: ReadonlySet<Mention>) {
  const free = clause.filter((each) => !taken.has(each) && ['weekdays', 'duration', 'clock'].includes(each.kind));
  const at = free.indexOf(mention);
  const side = free[0]?.kind === 'weekdays' ? free.slice(0, at).reverse() : free.slice(at + 1);
  const near = side.find(({ kind }) => kind === 'weekdays' || kind === mention.kind);
  return near?.kind === 'weekdays' ? near : undefined;
}

function isPlanSpan(mention: Mention | undefined, wording: string): boolean {
  if (mention?.kind !== 'days' || mention.span.from === mention.span.to) return false;
  const sentence = sentencesOf(wording.normalize('NFKC')).find((each) => each.includes(mention.text));
  return /\b(?:plan|schedule|timetable)\b|计划|日程|时间表/i.test(sentence ?? '');
}

const setOn = (list: Said['times'], weekdays: readonly number[], value: number) =>
  everyWeekday.map((day) => (weekdays.includes(day) ? value : list?.[day]));

/** Reads a request's calendar by plain rules. */
export function readTerms(wording: string, today: string): Said {
  const mentions = findMentions(wording, today);
  const clauseOf = ({ clause }: Mention) => mentions.filter((each) => each.clause === clause);
  const said: Said = { efforts: [], otherDates: [] };
  const taken = new Set<Mention>();
  const ends: { day: string; mention: Mention }[] = [];

  for (const mention of mentions) {
    if (mention.kind !== 'days' && mention.kind !== 'weekdays') continue;
    const { before, after, text } = mention;
    const isOneDay =
      mention.kind === 'days' ||
      (mention.weekdays.length === 1 && !/s$/i.test(text) && !/(?:every |each |每个?)$/i.test(before));
    const coming = mention.kind === 'weekdays' ? comingDay(mention.weekdays[0] ?? 0, today) : '';
    const { from, to } = mention.kind === 'days' ? mention.span : { from: coming, to: coming };
    const isRange = from < to && /\d.*(?:[-–—~至到]|to|through|until|till)|[至到]| (?:to|until|till) /i.test(text);
    const isOccasion = /\b(?:exams?|finals|tests?) (?:start|begin)s?(?: on)? $/i.test(before);
    const starts = isOneDay && !isOccasion && (startsBefore.test(before) || startsAfter.test(after));
    const isEnd = isOneDay && (endsBefore.test(before) || endsAfter.test(after));
    if (isRest(mention, clauseOf(mention)) && !(starts && !isRange) && !isEnd) {
      if (mention.kind === 'days') said.restDays = [...(said.restDays ?? []), mention.span];
      else said.restWeekdays = [...(said.restWeekdays ?? []), ...mention.weekdays];
    } else if (starts && !isRange) said.start ??= from;
    else if (isEnd || (isOneDay && due.test(before + after))) {
      // An exam "in June" may be on its first day.
      const isEarly = !isRange && (/before $/i.test(before) || (!isEnd && occasion.test(before + after)));
      ends.push({ day: isEarly && from > today ? from : to, mention });
      if (isRange && !occasion.test(before + after)) said.start ??= from;
    } else if (mention.kind === 'days') {
      if (from < to) said.start ??= from > today ? from : today;
      if (to !== today) ends.push({ day: to, mention });
    } else continue;
    taken.add(mention);
  }

  const byDay = ends.toSorted((a, b) => a.day.localeCompare(b.day));
  // A plan that is given its own first and last day keeps to them, though the exam is later.
  const work = byDay.filter(({ mention }) => !occasion.test(mention.before + mention.after));
  const own = work.length < ends.length && isPlanSpan(work.at(-1)?.mention, wording) ? work.at(-1) : undefined;
  const end = own ?? byDay.at(-1);
  // In 2日开始到15日 and in "2 to 15 March", the 15th is a day of work.
  const closesSpan = (mention: Mention): boolean =>
    (said.start !== undefined && /^(?:开始|起)?[到至]$/.test(mention.before)) ||
    (mention.kind === 'days' && mention.span.from < mention.span.to && mention.span.from === said.start);
  function fallsOnOccasion(mention: Mention): boolean {
    const { before, after } = mention;
    if (/before $/i.test(before) || occasion.test(before + after)) return true;
    return examWords.test(wording) && !/finish|complete|完/i.test(before + after) && !closesSpan(mention);
  }
  if (end) Object.assign(said, { deadline: end.day, endsBefore: !own && fallsOnOccasion(end.mention) });
  said.otherDates = ends.filter(({ day }) => day < (end?.day ?? '')).map(({ mention }) => mention.text);

  const scoped = new Set<Mention>();
  const loose: (Mention & { amount: Effort['amount'] })[] = [];
  for (const mention of mentions) {
    const { before, after } = mention;
    const clause = clauseOf(mention);
    const scope = scopeOf(mention, clause, taken);
    const allot = (minutes: number): void => {
      if (scope) said.byWeekday = setOn(said.byWeekday, scope.weekdays, minutes);
      else said.daily ??= minutes;
    };
    const previous = clause[clause.indexOf(mention) - 1];
    switch (mention.kind) {
      case 'frequency':
        said.daysAWeek = mention.daysAWeek;
        break;
      case 'clock':
        // The hour of an exam is not that of the study for it.
        if (
          !scope &&
          !dayBefore.test(before) &&
          end?.mention.clause === mention.clause &&
          due.test(end.mention.before + before + after)
        )
          break;
        said.times = setOn(said.times, scope?.weekdays ?? everyWeekday, mention.from);
        if (mention.to !== null && !clause.some(({ kind }) => kind === 'duration')) allot(mention.to - mention.from);
        if (scope) scoped.add(scope);
        break;
      case 'duration': {
        const rate =
          previous?.kind === 'length' && /^一/.test(previous.text) && before.length < 5 ? previous.length.unit : null;
        const isDaily = perDay.test(after) || dayBefore.test(before) || rate === 'day';
        if (perWeek.test(after) || (!isDaily && (weekBefore.test(before) || rate === 'week')))
          said.weekly = mention.minutes;
        else if (isDaily || scope || previous?.kind === 'clock' || previous?.kind === 'frequency') {
          allot(mention.minutes);
          if (scope) scoped.add(scope);
        } else if (!/\b(?:lasts|exam is)\b|时长/i.test(before) && !/^ (?:long|exam|test|paper)\b/i.test(after))
          loose.push({ ...mention, amount: mention.minutes });
        break;
      }
      case 'length': {
        const isRate =
          /^一(?:天|个?周|个?星期)$/.test(mention.text) &&
          clause[clause.indexOf(mention) + 1]?.kind === 'duration' &&
          after.length < 5;
        const isAside =
          /\b(?:last|final|first|past|every|been \w+(?: \w+)? for)\s$|(?:最后|前|每隔?|[了过]|休息?)$/i.test(before) ||
          /^[ -](?:ago|old|off|of experience|(?:a|per) week|before)|^['’] experience|^(?:前|的?(?:\S\S)?经验)/i.test(
            after,
          );
        if (isRate || isAside) break;
        const isCountdown =
          /^ (?:from (?:now|today)|away|until|till|to go|left)|^[之以]?后/i.test(after) ||
          /(?:还有|还?剩下?|倒计时)$/.test(before) ||
          (/\bin (?:about |just |only )?$/i.test(before) && due.test(before.split(' ').slice(-5).join(' ')));
        if (isCountdown && !said.deadline && !startsAfter.test(after.replace(/^[之以]?后/, ''))) {
          Object.assign(said, { deadline: mention.length, endsBefore: fallsOnOccasion(mention) });
        } else if (
          /\b(?:in|within|over|next|have|got)\s$|为期|未来|接下来的?$/i.test(before) ||
          /-/.test(mention.text) ||
          /^[之以]?内|^.{0,16}(?:计划|\bplan\b)/i.test(after)
        ) {
          said.length ??= mention.length;
        } else loose.push({ ...mention, amount: mention.length });
        break;
      }
      case 'days':
      case 'weekdays':
        break;
    }
  }

  // Days that are named with no word of rest are the only ones to work on.
  const named = mentions.flatMap((each) => (each.kind === 'weekdays' && !taken.has(each) ? each : []));
  const isSole = (each: Mention) =>
    /\bonly\b|只|仅/i.test(each.before + each.after) ||
    (said.daily === undefined && said.weekly === undefined) ||
    (!scoped.has(each) && !/\b(?:too|also|including|as well)\b|也|包括|照常/i.test(each.before + each.after));
  if (named.some(isSole)) {
    const idle = everyWeekday.filter((day) => !named.some(({ weekdays }) => weekdays.includes(day)));
    said.restWeekdays = [...(said.restWeekdays ?? []), ...idle];
  }

  const lengths = loose.filter(({ kind }) => kind === 'length');
  const [sole] = lengths;
  const isPlanLength =
    lengths.length === 1 &&
    !said.length &&
    !(said.deadline && /\b(?:takes?|needs?)\b|需要?$/i.test(sole?.before ?? ''));
  if (isPlanLength && sole?.kind === 'length') said.length = sole.length;
  const parts = loose.filter((each) => !(isPlanLength && each === sole));
  const labelsFollow = parts.every(({ after }) => /^ (?:of|for|on) \w/i.test(after));
  said.efforts = parts.map((part) => {
    const effort = effortOf(part, part.amount, labelsFollow);
    const isTotal =
      /\btotal|altogether|[总一]共|[共总合]计|共需?$/i.test(part.before + part.after) ||
      (parts.length === 1 && whole.test(part.before + part.after));
    return isTotal ? { ...effort, label: '' } : effort;
  });
  return said;
}
