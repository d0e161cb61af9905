import { leaveOpen } from '@/lib/quality/check';
import { paintTool } from '@/lib/tools/builtin/paint';
import { byCodeAlone } from '../graph';
import type { Recipe } from '../recipe';
import { withoutOutline } from './without-outline';

/** One picture from a prompt. No check can see it, so it always needs review. */
export const pictureRecipe: Recipe<null> = {
  name: 'picture',
  applies: (_, { supplied }) => supplied?.kind === 'picture',
  ...withoutOutline,

  compile({ supplied, language }) {
    const title = { en: 'Generate the picture', zh: '生成图片' }[language];
    const unseen = {
      en: 'Nothing can check what the picture shows. Look at it.',
      zh: '无法检查画面内容，请自行查看。',
    };
    return {
      steps: [{ id: 'paint', title, action: paintTool.action, needs: [], input: () => supplied }],
      evidence: (results) =>
        byCodeAlone(
          [leaveOpen('picture', 'relevance', unseen[language])],
          paintTool.output.parse(results.get('paint')).notices,
        ),
    };
  },
};
