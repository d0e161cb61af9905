import { type ThemeName, templateNames, themeNames } from '@/lib/core/look';
import type { TaskRequestInput } from '@/lib/core/task';
import { readTemplate, readTheme } from '@/lib/harness/request/read-look';
import type { Call } from './call';
import { attach } from './find-file';

type Look = Pick<TaskRequestInput, 'theme' | 'brand_color' | 'template'>;

const themeWords: [ThemeName, RegExp][] = [
  ['official', /\b(?:official|government)\b|政务|政府/i],
  ['academic', /\b(?:academic|scholarly|thesis)\b|学术|论文/i],
  [
    'business',
    /\b(?:business|corporate|professional|modern|minimal\w*|simple|clean|formal)\b|商[务业]|简[约洁]|专业|正式|现代/i,
  ],
];
const colours: [string, RegExp][] = [
  ['1F3864', /\b(?:navy|dark blue)\b|深蓝|藏青/i],
  ['1F5FBF', /\bblue\b|蓝/i],
  ['1E7145', /\bgreen\b|绿/i],
  ['B3261E', /\bred\b|红(?!头)/i],
  ['C55A11', /\borange\b|橙/i],
  ['6B3FA0', /\b(?:purple|violet)\b|紫/i],
  ['0F766E', /\bteal\b|青色/i],
  ['44484F', /\bgr[ae]y\b|灰/i],
];
const isDefault = /^(?:default|standard|normal|none|auto|默认|标准|无)$/i;

const firstMatch = <Value>(table: [Value, RegExp][], words: string) => table.find(([, each]) => each.test(words))?.[0];

function readStyle(words: string): Look {
  return {
    theme: readTheme(words) ?? firstMatch(themeWords, words),
    brand_color: /#[\da-f]{6}\b/i.exec(words)?.[0] ?? firstMatch(colours, words),
  };
}

async function readTemplateArgument(call: Call, given: string): Promise<Look> {
  const name = templateNames.find((each) => each === given.toLowerCase());
  if (name) return { template: name };
  // What could be an id or a path must be one: a mistyped letterhead is not to pass for a wish.
  const mayBeFile = /^[a-z\d]{12}$|[./\\]|\d/.test(given) && !readStyle(given).theme;
  // A file's name or address may hold a theme's word, as corporate.docx does.
  if (mayBeFile || /\.[a-z]{3,4}$|:\/\//i.test(given)) return { template: await attach(call, given) };
  const look = { ...readStyle(given), template: readTemplate(`Write a ${given.replace(/[-_]/g, ' ')}`) };
  const message = `"${given}" is no template, so none was used. The templates are ${templateNames.join(', ')}.`;
  if (!look.template && !look.theme) call.notices.push({ code: 'ignored', message });
  return look;
}

/** The request's fields for a `template` and a `style` in free words. */
export async function readLook(call: Call, given: { template?: string; style?: string }): Promise<Look> {
  const [template, style] = [given.template?.trim(), given.style?.trim()].map((words) =>
    words && !isDefault.test(words) ? words : undefined,
  );
  const byTemplate = template ? await readTemplateArgument(call, template) : {};
  const { theme, brand_color } = readStyle(style ?? '');
  const message = `The style "${style}" names no theme or colour, so the look is the default. The themes are ${themeNames.join(', ')}.`;
  if (style && !theme && !brand_color) call.notices.push({ code: 'default_look', message });
  return { ...byTemplate, theme: theme ?? byTemplate.theme, brand_color: brand_color ?? byTemplate.brand_color };
}
