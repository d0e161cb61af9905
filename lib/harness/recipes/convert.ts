import { OctavoError } from '@/lib/core/errors';
import { extensionOf } from '@/lib/core/formats';
import type { Language } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { leaveOpen } from '@/lib/quality/check';
import { checkLosses, lossNotices } from '@/lib/quality/checks/losses';
import { type Conversion, convertFileTool, isRestyled } from '@/lib/tools/builtin/convert-file';
import { byCodeAlone, resultOf, type Step } from '../graph';
import type { Recipe } from '../recipe';
import { nameFor } from '../render-steps';
import { beyondConversion } from '../request/read-conversion';
import { withoutOutline } from './without-outline';

function checkNothingElse(beyond: readonly string[], language: Language): Check[] {
  const said = beyond.join({ en: ', ', zh: '，' }[language]);
  const detail = {
    en: `The whole file was converted and nothing else was done, but the request seems to ask for more: “${said}”.`,
    zh: `仅转换了整个文件的格式，未作其他处理，而请求似乎另有要求：“${said}”。`,
  }[language];
  return said ? [leaveOpen('changes', 'relevance', detail)] : [];
}

/** Read, then write, listing what was lost. It needs no model and plans nothing. */
export const convertRecipe: Recipe<null> = {
  name: 'convert',
  applies: (_, { originals }) => originals.length > 0,
  ...withoutOutline,

  compile(brief) {
    const { originals, wording, formats, look, language, sheetOptions: options } = brief;
    const beyond = beyondConversion(wording, { logo: look.logo !== undefined, lender: look.lender !== undefined });
    const jobs = originals.flatMap((original, index) =>
      formats.map((format) => {
        const { filename } = original.file;
        if (extensionOf(filename) === format && !isRestyled(look)) {
          throw new OctavoError(
            'invalid_input',
            `${filename} is already a .${format} file. Name another format, or a theme.`,
          );
        }
        const step: Step = {
          id: `convert${index + 1}_${format}`,
          title: { en: `Convert ${filename} to .${format}`, zh: `将 ${filename} 转为 .${format}` }[language],
          action: convertFileTool.action,
          needs: [],
          input: (): Conversion => ({
            ...original,
            format,
            look,
            options,
            filename: originals.length === 1 ? nameFor(brief, format) : undefined,
          }),
        };
        return { step, filename };
      }),
    );
    return {
      steps: jobs.map(({ step }) => step),
      evidence(results) {
        const losses = jobs.flatMap(({ step, filename }) =>
          (resultOf(results, step.id, convertFileTool.output)?.losses ?? []).map((loss) => ({
            ...loss,
            of: originals.length > 1 ? filename : undefined,
          })),
        );
        return byCodeAlone(
          [checkLosses(losses, language), ...checkNothingElse(beyond, language)],
          lossNotices(losses, language),
        );
      },
    };
  },
};
