import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { templateNames } from '@/lib/core/look';
import { lettersOf } from '@/lib/core/text';
import { applyTemplate } from '@/lib/documents/genres/apply-template';
import { parseMarkdown } from '@/lib/documents/markdown';
import { textsIn } from '@/lib/documents/texts-in';
import { contrastOf, readableAccent } from '@/lib/documents/themes/brand-colors';
import { anyDocument } from '../any-document';
import { contract, letter, minutes, notice, plan } from '../gallery/papers';
import { documentOf } from '../reopen';

const lettersIn = ({ blocks }) => [...lettersOf(blocks.flatMap(textsIn).join(' '))].sort().join('');

describe('a built-in template', () => {
  it('adds no word and takes none away', () => {
    const documents = fc.oneof(anyDocument, fc.constantFrom(contract, letter, minutes, notice, plan));
    fc.assert(
      fc.property(documents, fc.constantFrom(...templateNames), (document, template) => {
        expect(lettersIn(applyTemplate(document, { template }))).toBe(lettersIn(document));
      }),
      { seed: 5, numRuns: 80 },
    );
  });

  it('sets a Chinese letter as one is written', () => {
    const text = '尊敬的客户：\n感谢您一年来的支持。\n\n此致\n敬礼！\n\n示例公司\n2026年1月5日';
    const { blocks } = applyTemplate(documentOf(parseMarkdown(text)), { template: 'letter' });
    expect(blocks.map((block) => [textsIn(block)[0], block.indent, block.align])).toEqual([
      ['尊敬的客户：', false, undefined],
      ['感谢您一年来的支持。', true, undefined],
      ['此致', true, undefined],
      ['敬礼！', false, undefined],
      ['示例公司\n2026年1月5日', false, 'right'],
    ]);
  });

  it('leaves room to sign an English letter, below its last sentence', () => {
    const blocks = parseMarkdown('Dear Ms Doe,\n\nWe hope to see you.\n\nYours sincerely,\nExample Co.');
    const set = applyTemplate({ title: 'Interview', language: 'en', blocks }, { template: 'letter' });
    expect(set.blocks.flatMap(textsIn)).toEqual([
      'Dear Ms Doe,',
      'We hope to see you.',
      'Yours sincerely,\n\n\nExample Co.',
    ]);
  });

  it('takes an official notice’s red head from its signer, unless that is a blank', () => {
    const headOf = (signer) =>
      applyTemplate(documentOf(parseMarkdown(`各部门：\n\n明日放假。\n\n${signer}\n2026年1月5日`)), {
        template: 'notice',
        theme: 'official',
      }).issuer;
    expect([headOf('示例公司'), headOf('________')]).toEqual(['示例公司', undefined]);
  });

  it('sets the details of a meeting as a form, and two parties’ signatures side by side', () => {
    expect(applyTemplate(minutes, { template: 'minutes' }).blocks[0]).toMatchObject({
      look: 'form',
      rows: [
        ['地点', '三楼第二会议室'],
        ['主持', '产品部负责人'],
        ['出席', expect.any(String)],
      ],
    });
    const { look, columns } = applyTemplate(contract, { template: 'contract' }).blocks.at(-1);
    expect([look, ...columns.map(({ title }) => title.slice(0, 2))]).toEqual(['bare', '甲方', '乙方']);
  });

  it.each([
    ['proposal', 'Client: Example Co\nPrice: ~~500~~ 400\n\nWe propose this.', { text: '500', strike: true }],
    ['minutes', 'Date: 3 March\nDose: 10<sup>6</sup> cells\n\nWe met.', { text: '6', script: 'super' }],
    ['contract', 'We agree.\n\nSigned: ~~A. Doe~~ B. Roe\nDate: 3 March', { text: 'A. Doe', strike: true }],
  ])('keeps struck and raised text out of the plain cells of a %s', (template, text, run) => {
    const { blocks } = applyTemplate({ title: 'T', language: 'en', blocks: parseMarkdown(text) }, { template });
    expect(blocks.flatMap(({ content = [] }) => content)).toContainEqual(run);
  });

  it('gives a long report a cover and contents, unless told not to', () => {
    const long = documentOf(parseMarkdown(`# 章\n${'正文。'.repeat(600)}\n`.repeat(8)));
    expect(applyTemplate(long, { template: 'report' })).toMatchObject({ opening: 'cover', contents: true });
    expect(applyTemplate(plan, { template: 'report' })).toMatchObject({ opening: undefined, contents: false });
    const bare = applyTemplate(long, { template: 'report', cover: false, contents: false });
    expect(bare).toMatchObject({ opening: 'block', contents: false });
  });
});

describe('a brand colour', () => {
  it('is kept when it can be read, and darkened until it can when not', () => {
    expect(readableAccent('0b5cad')).toBe('0B5CAD');
    for (const light of ['FFD400', 'FFFFFF']) expect(contrastOf(readableAccent(light))).toBeGreaterThanOrEqual(4.5);
  });
});
