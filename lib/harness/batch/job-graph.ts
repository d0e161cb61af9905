import type { Language } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { requiredTopics } from '@/lib/core/requirement';
import { decide, decideFound, problemIn } from '@/lib/quality/check';
import type { DraftField, WritingJob } from '@/lib/tools/batch/batch';
import { writeTextTool } from '@/lib/tools/builtin/write-text';
import type { Brief } from '../brief';
import { type Graph, type Repairs, type Results, resultOf } from '../graph';
import { customs } from '../prose/customs';
import { excerptNotices, materialFor } from '../prose/material';
import { lengthPerWord, type Piece, proseStep, targetLength } from '../prose/prose-step';
import { type Prose, readPieces } from '../prose/read-pieces';
import { fulfilsRequest, isConsistent, isFaithful, requirementQuestions, topicQuestion } from '../prose/rubric';
import { renderSteps, templateOf } from '../render-steps';
import { mainObject } from '../request/main-object';
import { mendTags, tagOf, tagsOf } from './mend-tags';

const stepId = 'text';

function templateRules(fields: readonly DraftField[], language: Language): string {
  const tags = fields.map(
    ({ name, kind, isOptional }) => `${tagOf(name)} (${kind}${isOptional ? '; blank in some rows' : ''})`,
  );
  const optional = fields.find(({ isOptional }) => isOptional)?.name;
  const condition = optional
    ? ` Wording that uses a tag which may be blank goes inside a condition on that tag, opened and closed on one line: ${tagOf(`#${optional}`)}…${tagOf(`/${optional}`)}.`
    : '';
  const capitals =
    language === 'zh' && fields.some(({ kind }) => kind.includes('number'))
      ? ' An amount in Chinese capitals is {{TAG|rmb}}.'
      : '';
  return `It is a template: code will make one copy for each row of a sheet, replacing each tag with that row’s value. The tags are: ${tags.join(', ')}.
Copy a tag exactly wherever its value belongs. Use those that this kind of document needs, and invent no other tag and no sample value. The wording must suit every row.${condition}${capitals}`;
}

function assignmentOf({ fields, mustHold }: WritingJob, brief: Brief): string {
  const { requirements, language } = brief;
  const template = templateOf(brief);
  const topics = requiredTopics(requirements);
  return [
    'Write the whole document. Begin with its title as a "# " heading, and give any sections "## " headings. Code names and saves the file, so say nothing of that.',
    template && customs[template].whole?.form[language],
    fields ? templateRules(fields, language) : 'It is about the one row of a sheet that the material gives.',
    mustHold.length > 0 && `It must hold ${mustHold.join(', ')}.`,
    topics.length > 0 && `It must have a section on each of: ${topics.join('; ')}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

function checkHolds(text: string, { fields, mustHold }: WritingJob, { language }: Brief): Check[] {
  const tags = fields?.map(({ name }) => tagOf(name)) ?? [];
  const wanted = mustHold.length > 0 || tags.some((tag) => text.includes(tag)) ? mustHold : tags.slice(0, 1);
  if (!fields && wanted.length === 0) return [];
  const pass = fields
    ? { en: 'The template has a place for each row’s own values.', zh: '模板留有填写各行数据的位置。' }
    : { en: 'It names the row that it is about.', zh: '文中写明了对应的名称。' };
  const problems = wanted
    .filter((value) => !text.includes(value))
    .map((value) =>
      problemIn(language, {
        expected: pass,
        found: value,
        where: null,
        fix: { en: `Put ${value} where it belongs.`, zh: `请在合适的位置写上 ${value}。` },
      }),
    );
  const fail = { en: 'The text lacks', zh: '文中缺少' };
  return [decide({ id: 'fields', dimension: 'completeness', required: true, pass, fail }, problems, language)];
}

function checkTags(dropped: readonly string[], language: Language): Check {
  const pass = { en: 'Every tag in the draft can be filled.', zh: '草稿中的标签均可填写。' };
  const fix = {
    en: 'Use only the tags given, with no format, loop or else. Open and close a condition on one line.',
    zh: '只使用给定的标签，不要使用格式、循环或 else；条件须在同一行内开始和结束。',
  };
  const fail = { en: 'Conditions or formats that had to be dropped', zh: '以下条件或格式无法使用，已被去掉' };
  return decideFound({ id: 'tags', dimension: 'accuracy', required: true, pass, fail }, dropped, fix, language);
}

/** One call writes the whole piece, so that a contract's parties, clauses and signatures agree. */
export function jobGraph(job: WritingJob, brief: Brief): Graph {
  const { language, requirements } = brief;
  const { fields } = job;
  const keep = tagsOf(fields ?? []);
  const piece: Piece = {
    id: stepId,
    title: { en: 'Write the text', zh: '撰写全文' }[language],
    heading: null,
    assignment: assignmentOf(job, brief),
    length: Math.round(
      targetLength(brief) ??
        (/contract|agreement|合同|协议/i.test(brief.wording) ? 700 : 200) * lengthPerWord[language],
    ),
  };
  const title = mainObject(brief.wording).replace(/[{}]/g, '') || { en: 'Document', zh: '文件' }[language];

  function read(results: Results, repairs: Repairs): Prose & ReturnType<typeof mendTags> {
    const reply = resultOf(results, stepId, writeTextTool.output) ?? { markdown: '', cutOff: false };
    const { markdown, dropped } = fields ? mendTags(reply.markdown, fields) : { ...reply, dropped: [] };
    return {
      ...readPieces([piece], { results: new Map([[stepId, { ...reply, markdown }]]), repairs, title, language, keep }),
      markdown,
      dropped,
    };
  }

  const asTemplate =
    'The document is a template: code replaces each {{tag}} with a row’s value, and keeps {{#tag}}…{{/tag}} only where there is one. ';
  return {
    steps: [
      proseStep(piece, brief, [], () => ''),
      ...renderSteps(brief, [stepId], (results, repairs) => {
        const prose = read(results, repairs);
        return { title: prose.title ?? title, language, blocks: prose.blocks.get(stepId) ?? [] };
      }),
    ],
    evidence(results, repairs) {
      const { cutOff, notices, markdown, dropped } = read(results, repairs);
      const material = materialFor(brief, '', brief.request);
      return {
        facts: [],
        labels: keep,
        material,
        cutOff,
        computed: '',
        questions: [
          {
            ...fulfilsRequest,
            ask: `${fields ? asTemplate : ''}Code makes, names and saves one copy a row. That aside: ${fulfilsRequest.ask}`,
          },
          ...requiredTopics(requirements).map(topicQuestion),
          ...requirementQuestions(requirements),
          material ? isFaithful : isConsistent,
        ],
        checks: [
          ...checkHolds(markdown.replaceAll('\\', ''), job, brief),
          ...(fields ? [checkTags(dropped, language)] : []),
        ],
        notices: [...notices, ...excerptNotices(brief, '')],
      };
    },
  };
}
