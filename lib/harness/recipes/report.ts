import { OctavoError } from '@/lib/core/errors';
import type { Notice } from '@/lib/core/notice';
import { requiredTopics } from '@/lib/core/requirement';
import { capitalise, namesTopic, splitSentences } from '@/lib/core/text';
import { type Block, type Document, type List, plainText } from '@/lib/documents/tree';
import { checkSource } from '../analysis/check-source';
import { planStudy, refitStudy, type StudyPlan, studyOf, studyPlanSchema } from '../analysis/plan-study';
import { noteSource } from '../analysis/source-notes';
import { readStudy, type Study, studySteps } from '../analysis/study';
import { titleBlock } from '../analysis/title-block';
import type { Brief, SheetInput } from '../brief';
import type { Repairs, Results } from '../graph';
import { excerptNotices, materialFor } from '../prose/material';
import { lengthPerWord, type Piece, proseStep } from '../prose/prose-step';
import { type Prose, readPieces } from '../prose/read-pieces';
import { followsFromFindings, fulfilsRequest, requirementQuestions } from '../prose/rubric';
import type { Recipe } from '../recipe';
import { renderSteps } from '../render-steps';
import { asksForWriting, asksQuestion } from '../request/genres';
import { isSpecific } from '../request/is-specific';
import { readTitle } from '../request/read-title';

/** A required topic by one of these names is the summary. */
const overviewWords = /^(?:executive summary|overview|key (?:findings|figures)|highlights)$|^(?:[总整]体|概[况览述])/i;

function sheetOf({ sheet }: Brief): SheetInput {
  if (sheet) return sheet;
  throw new OctavoError('invalid_input', 'A report needs a sheet. Attach an .xlsx or .csv file.');
}

/** The parts that a model adds: the answer, any topic that no query covers, and commentary. */
function piecesOf(brief: Brief, study: Study, covered: readonly string[]): Piece[] {
  if (!brief.hasModel) return [];
  const { language } = brief;
  const perWord = lengthPerWord[language] * (brief.formats.includes('pptx') ? 0.7 : 1);
  const piece = (id: string, heading: string, task: string, words: number, onFailure: Piece['onFailure']): Piece => ({
    id,
    title: heading,
    heading,
    assignment: `The material holds the findings of a report, computed from the user's sheet; the reader sees them too. Write only the section "${heading}", without its heading. ${task}`,
    length: Math.round(words * perWord),
    onFailure,
  });
  const answer =
    'Answer the request directly, in the first sentence, with the figures that show it. If the findings cannot answer it, say so.';
  const commentary =
    'In three or four bullets, say what matters most in the findings and what to do or look into next. Do not restate the tables, and offer no cause as a fact.';
  const topics = requiredTopics(brief.requirements).filter(
    (topic) => !covered.some((heading) => namesTopic(heading, topic)),
  );
  return [
    ...(study.asked.length > 0 || asksQuestion(brief.wording)
      ? [piece('answer', { en: 'Answer', zh: '结论' }[language], answer, 60, 'flag')]
      : []),
    ...topics.map((topic, index) =>
      piece(`topic${index + 1}`, capitalise(topic), 'Base it on the findings.', 110, 'flag'),
    ),
    ...(topics.some((topic) => /recommend|commentary|建议/i.test(topic))
      ? []
      : [piece('commentary', { en: 'Commentary', zh: '解读与建议' }[language], commentary, 110, 'omit')]),
  ];
}

function section(text: string, blocks: readonly Block[] | undefined): Block[] {
  return blocks ? [{ type: 'heading', level: 1, text }, ...blocks] : [];
}

function bullets(lines: readonly string[]): List {
  return { type: 'list', ordered: false, items: lines.filter(Boolean).map((text) => ({ content: [{ text }] })) };
}

/** On a slide, each sentence of a finding stands on its own. */
function asBullets(block: Block): Block {
  return block.type === 'paragraph' ? bullets(splitSentences(plainText(block.content))) : block;
}

function unusedTexts({ texts, hasModel, language }: Brief): Notice[] {
  return (hasModel ? [] : texts).map(({ filename }) => ({
    code: 'unused_file',
    message: { en: `${filename} was not used: reading it needs a model.`, zh: `未使用 ${filename}：读取它需要模型。` }[
      language
    ],
  }));
}

/** A data report. Code computes every figure and finding; a model, if there is one, answers and comments. */
export const reportRecipe: Recipe<StudyPlan> = {
  name: 'report',
  applies: (wording, { sheet }) => sheet !== null && !asksForWriting(wording),
  needsModel: false,
  learnsFromSimilar: false,
  outlineSchema: studyPlanSchema,
  isReusable: ({ scope, asked }) => scope.length === 0 && asked.every(({ filters }) => filters.length === 0),

  outline: (brief, context) => planStudy(sheetOf(brief), brief, context),
  refit: (plan, brief) => refitStudy(sheetOf(brief), plan, brief),

  compile(brief, plan) {
    const { language } = brief;
    const sheet = sheetOf(brief);
    const study = studyOf(sheet, brief, plan);
    const studied = { sheet, study, language };
    const queries = studySteps(studied);
    const { title: plainTitle, subtitle } = titleBlock(sheet, study, language);
    const title = brief.title ?? readTitle(brief.wording) ?? plainTitle;
    const source = noteSource(sheet, study, language);
    const caveats = [...source.doubts, ...source.notes];
    const summary = capitalise(
      requiredTopics(brief.requirements).find((topic) => overviewWords.test(topic)) ??
        { en: 'Summary', zh: '摘要' }[language],
    );
    const pieces = piecesOf(brief, study, [summary, ...queries.map((step) => step.title)]);
    const read = (results: Results, repairs: Repairs): Prose =>
      readPieces(pieces, { results, repairs, title, language });

    const isDeck = brief.formats.includes('pptx');

    function compose(results: Results, repairs: Repairs): Document {
      const { overview, findings } = readStudy(studied, results);
      const prose = read(results, repairs);
      const written = (parts: Piece[]): Block[] =>
        parts.flatMap(({ id, title }) => section(title, prose.blocks.get(id)));
      const figures: Block[] = overview.figures.length > 0 ? [{ type: 'figures', items: overview.figures }] : [];
      const gists = findings.flatMap(({ gist }) => gist || []).slice(0, isDeck ? 5 : 8);
      const blocks = [
        ...written(pieces.filter(({ id }) => id === 'answer')),
        ...section(summary, [...figures, bullets(gists.length > 2 ? gists : [overview.gist, ...gists])]),
        ...findings.flatMap((finding) =>
          finding.blocks.length > 0
            ? section(finding.heading, isDeck ? finding.blocks.map(asBullets) : finding.blocks)
            : [],
        ),
        ...written(pieces.filter(({ id }) => id !== 'answer')),
        ...(caveats.length > 0
          ? section({ en: 'Notes on the data', zh: '数据说明' }[language], [bullets(caveats)])
          : []),
      ];
      return { title, subtitle, language, blocks };
    }

    const queryIds = queries.map(({ id }) => id);
    const writing = pieces.map((piece) =>
      proseStep(piece, brief, queryIds, (results) => readStudy(studied, results).digest),
    );
    return {
      steps: [
        ...queries,
        ...writing,
        ...renderSteps(brief, writing.length > 0 ? writing.map(({ id }) => id) : queryIds, compose, {
          template: brief.look.template ?? 'report',
        }),
      ],
      evidence(results, repairs) {
        const { facts, labels, digest } = readStudy(studied, results);
        const { blocks, cutOff, notices } = read(results, repairs);
        const written = pieces.flatMap(({ id, title }) => (blocks.has(id) ? title : []));
        const hasProse = written.length > 0;
        // The standard analysis may miss what a specific request is after, and code cannot tell.
        const mayMiss = (hasProse && brief.wording !== '') || isSpecific(brief.wording, sheet);
        return {
          facts,
          labels: [...labels, title, subtitle, ...caveats],
          // The findings stand in the file itself.
          material: materialFor(brief, '', brief.request),
          cutOff,
          computed: digest,
          questions: [
            ...(mayMiss ? [fulfilsRequest] : []),
            ...requirementQuestions(brief.requirements),
            ...(hasProse ? [followsFromFindings(written)] : []),
          ],
          checks: [checkSource(sheet, source, language)],
          notices: [...notices, ...unusedTexts(brief), ...(hasProse ? excerptNotices(brief, digest) : [])],
        };
      },
    };
  },
};
