import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fill, number, scope, section, shown, slot } from './fill';

const places = ({ faults }) => faults.map(({ row, column, kind }) => `${row} ${column} ${kind}`);
const leaf = (...values) => ({ values, sections: [] });
const error = { type: 'text', text: '#N/A', flaw: 'error' };

describe('a field', () => {
  it('gives the text that the sheet displays', () => {
    const { content, faults } = fill(scope([slot('pay'), slot('note')]), [
      { note: '{{pay}} R&D <A>\t𠮷', pay: number(8500.5, '¥8,500.50', '¥'), unused: error },
    ]);
    expect(content).toEqual(leaf('¥8,500.50', '{{pay}} R&D <A>\t𠮷'));
    expect(faults).toEqual([]);
  });

  it('reports a blank once, by row and column, in the language', () => {
    const template = scope([slot('月薪'), slot('月薪', { type: 'rmb' })]);
    expect(fill(template, [{ 月薪: '' }], { language: 'zh' }).faults).toEqual([
      { row: 2, column: '月薪', kind: 'blank', message: '为空' },
    ]);
  });

  it('is empty where its column may be blank', () => {
    expect(shown({ type: 'rmb' }, '', { allowBlank: new Set([0]) })).toBe('');
  });

  it('turns every kind of line break into one', () => {
    expect(shown([], 'a\r\nb\vc\fd\re\nf')).toBe('a\nb\nc\nd\ne\nf');
  });

  it.each(['a\x00', '\x1b', 'a\ud800', '\udc00b', '\ufffe', '\uffff', '张\ufffd'])('refuses the text %j', (text) => {
    expect(shown([], text)).toMatch(/^damaged: .*type it again/);
  });

  it.each(['lost_digits', 'error', 'uncomputed'])('refuses a cell flawed by %s', (flaw) => {
    expect(shown({ type: 'number', code: '' }, { ...number(1), flaw })).toMatch(/^damaged: holds "1"/);
  });

  it('keeps any text that a document can hold', () => {
    const texts = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => !text.includes('\ufffd'));
    fc.assert(
      fc.property(texts, (text) => shown([], text) === text),
      { seed: 1 },
    );
  });
});

describe('a condition', () => {
  const template = scope([], section('trial', scope([slot('pay')])), section('trial', scope([slot('why')]), true));

  it('stands when its cell has a value, and its inverse when it has none', () => {
    expect(fill(template, [{ trial: number(0), pay: 'p', why: 'w' }]).content.sections).toEqual([[leaf('p')], []]);
    expect(fill(template, [{ trial: '', pay: 'p', why: 'w' }]).content.sections).toEqual([[], [leaf('w')]]);
  });

  it('permits blanks inside it, and ignores damage in what it hides', () => {
    expect(places(fill(template, [{ trial: 'y', pay: '', why: error }]))).toEqual([]);
    expect(places(fill(template, [{ trial: 'y', pay: error, why: '' }]))).toEqual(['2 pay damaged']);
  });

  it('is not decided by a damaged cell', () => {
    const row = (trial) => ({ trial, pay: 'p', why: 'w' });
    expect(places(fill(template, [row(error)]))).toEqual(['2 trial damaged']);
    expect(places(fill(template, [row(error), row('y')]))).toEqual([]);
  });
});

describe('a group', () => {
  const records = [
    { client: '', item: 'desk', note: '', price: number(1) },
    { client: 'Acme', item: 'lamp', note: 'red', price: number(2) },
    { client: 'Acme', item: '', note: '', price: number(4) },
  ];

  it('takes the value that its rows agree on, and names each row that differs', () => {
    const result = fill(scope([slot('client'), slot('price')]), records);
    expect(result.content.values[0]).toBe('Acme');
    expect(places(result)).toEqual(['3 price conflict', '4 price conflict']);
  });

  it('repeats a loop for each row, where a blank is still a fault and a sum is the whole total', () => {
    const result = fill(scope([], section('rows', scope([slot('item'), slot('price', { type: 'sum' })]))), records);
    expect(result.content.sections).toEqual([[leaf('desk', '7'), leaf('lamp', '7'), leaf('', '7')]]);
    expect(places(result)).toEqual(['4 item blank']);
  });

  it('decides a condition by any row outside a loop, and by each row inside one', () => {
    const note = section('note', scope([slot('note')]));
    const [outside, loop] = fill(scope([], note, section('rows', scope([], note))), records).content.sections;
    expect(outside).toEqual([leaf('red')]);
    expect(loop.map(({ sections }) => sections[0].length)).toEqual([0, 1, 0]);
  });
});

it.each([
  [[{ type: 'rmb' }, { type: 'sum' }]],
  [[{ type: 'sum' }, { type: 'sum' }]],
  [[{ type: 'sum' }, { type: 'date', code: '' }]],
  [[{ type: 'number', code: '' }, { type: 'rmb' }]],
  [[{ type: 'number', code: '0 "' }]],
  [[{ type: 'number', code: 'yyyy' }]],
  [[{ type: 'number', code: '@' }]],
  [[{ type: 'date', code: 'long' }]],
  [[{ type: 'date', code: '0.00' }]],
  [[{ type: 'date', code: '[h]:mm' }]],
])('refuses the formats %j whatever the rows hold, naming the field', (formats) => {
  expect(() => shown(formats, '', { heading: 'Due' })).toThrow(
    expect.objectContaining({ code: 'invalid_input', message: expect.stringContaining('"Due"') }),
  );
});
