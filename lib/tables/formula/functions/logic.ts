import { isArea, valuesIn } from '../area';
import { type Definitions, define, many, ofValues } from '../call';
import { compare, fail, isError, sound, toBoolean } from '../coerce';
import type { Value } from '../value';

const ofTruths = (combine: (truths: boolean[]) => boolean) =>
  define(1, many, (call) => {
    const counts = (value: Value) => value !== null && typeof sound(value) !== 'string';
    const values = call.operands().flatMap((each) => (isArea(each) ? valuesIn(each).filter(counts) : [each]));
    return values.length > 0 ? combine(values.map(toBoolean)) : fail('#VALUE!');
  });

const unless = (isCaught: (value: Value) => boolean) =>
  define(2, 2, (call) => {
    const value = call.value(0);
    return isCaught(value) ? call.value(1) : value;
  });

const is = (test: (value: Value) => boolean) => ofValues(1, 1, (call) => test(call.value(0)));
const isMissing = (value: Value) => isError(value) && value.error === '#N/A';

export const logic: Definitions = {
  IF: define(2, 3, (call) => (call.boolean(0) ? (call.operand(1) ?? 0) : call.count > 2 && (call.operand(2) ?? 0))),
  IFS: define(2, many, (call) => {
    for (let index = 0; index + 1 < call.count; index += 2) if (call.boolean(index)) return call.operand(index + 1);
    return fail('#N/A');
  }),
  SWITCH: define(3, many, (call) => {
    const value = call.value(0);
    for (let index = 1; index + 1 < call.count; index += 2) {
      if (compare(value, call.value(index), 'equality') === 0) return call.operand(index + 1);
    }
    return call.count % 2 === 0 ? call.operand(call.count - 1) : fail('#N/A');
  }),
  CHOOSE: define(2, many, (call) => {
    const choice = call.whole(0);
    return choice >= 1 && choice < call.count ? call.operand(choice) : fail('#VALUE!');
  }),
  IFERROR: unless(isError),
  IFNA: unless(isMissing),
  AND: ofTruths((truths) => truths.every(Boolean)),
  OR: ofTruths((truths) => truths.some(Boolean)),
  NOT: ofValues(1, 1, (call) => !call.boolean(0)),
  TRUE: ofValues(0, 0, () => true),
  FALSE: ofValues(0, 0, () => false),
  NA: ofValues(0, 0, () => fail('#N/A')),
  ISBLANK: is((value) => value === null),
  ISNUMBER: is((value) => typeof value === 'number'),
  ISTEXT: is((value) => typeof value === 'string'),
  ISERROR: is(isError),
  ISERR: is((value) => isError(value) && !isMissing(value)),
  ISNA: is(isMissing),
};
