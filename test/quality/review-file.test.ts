import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '@/lib/documents/markdown';
import { writeDocument } from '@/lib/documents/write/write-document';
import { checkTableTotals } from '@/lib/quality/checks/table-totals';
import { reviewFile } from '@/lib/quality/review-file';
import { scoreChecks } from '@/lib/quality/scores';

const sound = `# Leave

Staff ask their manager for leave in the Aurora portal, and the manager answers promptly.

| Kind | Who decides |
|---|---|
| Annual | The manager |
`;

const requirements = [
  { kind: 'section', value: 'leave', quote: '' },
  { kind: 'contains', value: 'Aurora', quote: '' },
  { kind: 'omits', value: 'salary', quote: '' },
  { kind: 'table', value: '', quote: '' },
  { kind: 'count', unit: 'words', min: null, max: 60, quote: 'under 60 words' },
];

const treeOf = (markdown) => ({ title: 'Handbook', language: 'en', blocks: parseMarkdown(markdown) });

async function failedChecks(markdown, change = (file) => file) {
  const document = treeOf(markdown);
  const file = await change({
    filename: 'a.docx',
    format: 'docx',
    document,
    ...(await writeDocument(document, 'docx')),
  });
  const expectations = { request: '', language: 'en', requirements, facts: [], sources: [], labels: [] };
  const { checks } = await reviewFile(file, expectations, { cutOff: [], computed: '' });
  return checks.filter(({ status }) => status !== 'pass').map(({ id }) => id);
}

describe('review by code', () => {
  it('passes a sound file', async () => {
    expect(await failedChecks(sound)).toEqual([]);
  });

  it.each([
    'Best regards,',
    'We are looking forward to seeing every one of you there again soon! 😊',
    'We will [not] renew; see [Appendix A].',
  ])('passes the ending "%s"', async (ending) => {
    expect(await failedChecks(`${sound}\n${ending}`)).toEqual([]);
  });

  it.each([
    ['section:leave', sound.replace('# Leave', '# Holidays')],
    ['contains:Aurora', sound.replace('Aurora', 'staff')],
    ['omits:salary', `${sound}\nSalary is unchanged.`],
    ['table', sound.slice(0, sound.indexOf('|'))],
    ['count:words', `${sound}\n${'Very '.repeat(50)}long.`],
    ['content', `${sound}\n# Sickness`],
    ['language', `${sound}\n# 病假\n\n员工生病时应及时告知主管并提交证明。`],
    ['endings', `${sound}\nStaff who fall ill on holiday tell their manager as soon as they`],
    ['endings', `${sound}\nWe could meet at the`],
    ['leftovers', `${sound}\nLet me know if you would like me to adjust the tone.`],
    ['figures', `${sound}\nAbsence fell 12% last year.`],
    ['placeholders', `${sound}\nAsk [Manager Name].`],
    ['leftovers', `${sound}\nThis is **unclosed.`],
    ['leftovers', `${sound}\nCertainly! That is all.`],
    ['repeats', `${sound}\n${sound.split('\n')[2]}`],
  ])('fails %s and nothing else', async (id, markdown) => {
    expect(await failedChecks(markdown)).toEqual([id]);
  });

  it('takes an address at the end of a text for a whole ending', async () => {
    const closing = 'The team is small and friendly. Questions about leave go to: leave@example.com';
    expect(await failedChecks(`${sound}\n${closing}`)).not.toContain('endings');
  });

  it('reads the bytes, not the tree', async () => {
    expect(await failedChecks(sound, (file) => ({ ...file, bytes: file.bytes.slice(0, 500) }))).toEqual(['opens']);
    const promised = treeOf(`${sound}\nA closing line.`);
    expect(await failedChecks(sound, (file) => ({ ...file, document: promised }))).toEqual(['rendering']);
  });

  it('adds up a table’s rows', () => {
    const statusWith = (total) => {
      const rows = [
        ['Region', 'Sales'],
        ['East', '1,000.25'],
        ['West', '-200.00'],
        ['Total', total],
      ];
      return checkTableTotals({ parts: [{ type: 'table', rows }] }, 'en')[0].status;
    };
    expect(['800.25', '801.25'].map(statusWith)).toEqual(['pass', 'fail']);
  });
});

describe('scores', () => {
  const check = (dimension, status, by = 'code', required = false) => ({ dimension, status, by, required });

  it('are the passed share of each dimension’s decided checks', () => {
    const checks = [
      check('accuracy', 'pass'),
      check('accuracy', 'fail'),
      check('relevance', 'pass', 'judge'),
      check('structure', 'unchecked'),
    ];
    expect(scoreChecks(checks)).toMatchObject({
      verdict: 'needs_review',
      confidence: 0.43,
      scores: { accuracy: 0.5, relevance: 1, structure: null, completeness: null },
    });
  });

  it('pass with an unchecked check only when the request did not ask for it', () => {
    const verdictWith = (required) =>
      scoreChecks([check('accuracy', 'pass'), check('relevance', 'unchecked', 'judge', required)]).verdict;
    expect([false, true].map(verdictWith)).toEqual(['passed', 'needs_review']);
  });
});
