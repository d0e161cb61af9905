import { expect, it } from 'vitest';
import { layOutTrace } from '@/app/trace/[id]/_components/lay-out-trace';

const event = (node, end, ms, more) => ({ node, ms, detail: '', at: new Date(1e12 + end).toISOString(), ...more });
const outline = (events) =>
  layOutTrace(events).spans.map(({ name, depth, start }) => `${'  '.repeat(depth)}${name} ${start}`);

it('puts each model call under its own step, when steps run side by side', () => {
  expect(
    outline([
      event('model', 90, 80),
      event('plan', 100, 100),
      event('fallback', 150, 0, { step: 'a' }),
      event('model', 200, 80, { step: 'b' }),
      event('step:b', 210, 100),
      event('model', 300, 195, { step: 'a' }),
      event('step:a', 310, 210),
      event('execute', 320, 220),
      event('repair', 320, 0),
    ]),
  ).toEqual([
    'plan 0',
    '  model 10',
    'execute 100',
    '  step:a 100',
    '    model 105',
    '    fallback 150',
    '  step:b 110',
    '    model 120',
    'repair 320',
  ]);
});

it('leaves out the wait for a reply, and shows work whose layer has not ended', () => {
  const events = [event('understand', 100, 100), event('reply', 3_600_000, 0), event('step:a', 3_600_300, 200)];
  expect(outline(events)).toEqual(['understand 0', 'reply 100', 'step:a 200']);
  expect(layOutTrace(events).totalMs).toBe(400);
});

it('nests a row’s own layers in the batch’s, and marks what failed', () => {
  const events = [
    event('row:model', 50, 40, { detail: 'Failed: no answer' }),
    event('row:execute', 60, 55),
    event('row:make', 70, 5),
    event('execute', 100, 100),
  ];
  expect(outline(events)).toEqual(['execute 0', '  execute 5', '    model 10', '  make 65']);
  expect(layOutTrace(events).spans.map(({ hasFailed }) => hasFailed)).toEqual([false, false, true, false]);
});
