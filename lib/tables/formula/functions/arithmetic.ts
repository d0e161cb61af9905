import { FV, NPV, PMT, PV } from '@formulajs/formulajs';
import { type Definitions, define, many, ofValues } from '../call';
import { fail, refuse, significant } from '../coerce';
import { numbersIn } from './aggregates';

export function power(base: number, exponent: number): number {
  if (base === 0 && exponent <= 0) fail(exponent === 0 ? '#NUM!' : '#DIV/0!');
  if (base < 0 && !Number.isInteger(exponent)) refuse('a root of a negative number');
  return base ** exponent;
}

/** Moves the point among the 15 digits that Excel sees: 1.005 * 100 is 100.49999999999999. */
function shift(number: number, places: number): number {
  const [digits, exponent] = number.toExponential(14).split('e');
  return Number(`${digits}e${Number(exponent) + places}`);
}

const rounding = (least: number, toWhole: (size: number) => number) =>
  ofValues(least, 2, (call) => {
    const [number, places] = [call.number(0), call.whole(1)];
    const scaled = shift(Math.abs(number), places);
    return scaled >= 1e15 ? number : Math.sign(number) * shift(toWhole(scaled), -places);
  });

const toMultiple = (toWhole: (count: number) => number, ofZeroStep: () => number) =>
  ofValues(2, 2, (call) => {
    const [number, step] = [call.number(0), call.number(1)];
    if (number === 0) return 0;
    if (number > 0 && step < 0) fail('#NUM!');
    return step === 0 ? ofZeroStep() : significant(toWhole(significant(number / step)) * step);
  });

const ofNumber = (calculate: (number: number) => number) => ofValues(1, 1, (call) => calculate(call.number(0)));

const annuity = (calculate: (rate: number, periods: number, a: number, b: number, atStart: number) => unknown) =>
  ofValues(3, 5, (call) =>
    Number(calculate(call.number(0), call.number(1), call.number(2), call.number(3), call.number(4) === 0 ? 0 : 1)),
  );

export const arithmetic: Definitions = {
  ROUND: rounding(2, Math.round),
  ROUNDUP: rounding(2, Math.ceil),
  ROUNDDOWN: rounding(2, Math.floor),
  TRUNC: rounding(1, Math.floor),
  CEILING: toMultiple(Math.ceil, () => 0),
  FLOOR: toMultiple(Math.floor, () => fail('#DIV/0!')),
  INT: ofNumber((number) => Math.floor(significant(number))),
  ABS: ofNumber(Math.abs),
  SIGN: ofNumber(Math.sign),
  SQRT: ofNumber(Math.sqrt),
  EXP: ofNumber(Math.exp),
  LN: ofNumber(Math.log),
  LOG10: ofNumber(Math.log10),
  PI: ofValues(0, 0, () => Math.PI),
  POWER: ofValues(2, 2, (call) => power(call.number(0), call.number(1))),
  MOD: ofValues(2, 2, (call) => {
    const [number, divisor] = [call.number(0), call.number(1)];
    if (divisor === 0) fail('#DIV/0!');
    if (Math.abs(number / divisor) >= 1e12) refuse('MOD of so large a number');
    const rest = number % divisor;
    return rest * divisor < 0 ? rest + divisor : rest;
  }),
  PMT: annuity(PMT),
  PV: annuity(PV),
  FV: annuity(FV),
  NPV: define(2, many, (call) => Number(NPV(call.number(0), numbersIn(call.operands().slice(1), call)))),
};
