import {
  childrenNamed,
  closest,
  copyOf,
  type Element,
  element,
  replace,
  textNode,
  toXml,
} from '../../package/xml-tree';
import type { Content, EditOf, Format, Role, UnitEdits } from './content';
import { append, dropAll, elementsOf, put } from './elements';
import { paragraphsWithin, quoted } from './find-place';
import { hasText, piecesOf, propertiesOf, textOf } from './pieces';
import { findText } from './replace-text';
import { expectText } from './splice-text';

const ofRuns = ['bold', 'italic', 'underline', 'size', 'color', 'font'] as const;
const ofParagraphs = ['align', 'first_line_indent', 'line_spacing'] as const;

export const isEastAsian = (font: string) =>
  /[^ -~]|Sim(?:Sun|Hei)|FangSong|KaiTi|YaHei|DengXian|PingFang|CJK|Source Han|\b[ST]C\b|^ST[A-Z]|Ming|JhengHei/.test(
    font,
  );

/** Makes a run end at this offset. */
function splitRun(paragraph: Element, offset: number): void {
  const pieces = piecesOf(paragraph);
  const piece = pieces.find(({ start, end }) => start <= offset && offset < end);
  if (!piece || piece.run.name === 'a:fld') return;
  const { node, run, text, start } = piece;
  if (start === offset && pieces.find((each) => each.run === run) === piece) return;
  const half = (part: string) =>
    element(node.name, node.name === 'w:t' ? ' xml:space="preserve"' : '', [textNode(part)]);
  const second = start === offset ? node : half(text.slice(offset - start));
  if (second !== node) replace(node, half(text.slice(0, offset - start)), second);
  const [children, look] = [childrenNamed(run), propertiesOf(run)];
  const next = element(run.name, run.attributes, look ? [copyOf(look)] : []);
  dropAll(next, /^w:rPrChange$/);
  append(next, ...children.slice(children.indexOf(second)));
  put([next], { anchor: run, side: 'after' });
}

function describe({ draft: { say } }: Content, format: Format): string {
  const toggle = (isOn: boolean | undefined, en: string, zh: string) =>
    isOn !== undefined && (isOn ? say(en, zh) : say(`not ${en}`, `取消${zh}`));
  const { align, size, color, font, first_line_indent: indent, line_spacing: spacing } = format;
  const aligned = {
    left: say('aligned left', '左对齐'),
    center: say('centred', '居中'),
    right: say('aligned right', '右对齐'),
    justify: say('justified', '两端对齐'),
  };
  const settings = [
    toggle(format.bold, 'bold', '加粗'),
    toggle(format.italic, 'italic', '倾斜'),
    toggle(format.underline, 'underlined', '下划线'),
    font,
    size && say(`${size} pt`, `${size} 磅`),
    color && say(`colour #${color}`, `颜色 #${color}`),
    align && aligned[align],
    indent !== undefined && say(`first line indented ${indent} characters`, `首行缩进 ${indent} 字符`),
    spacing && say(`line spacing ${spacing}`, `${spacing} 倍行距`),
  ];
  return settings.filter(Boolean).join(say(', ', '、'));
}

type Selection = { name: string; stretches: { paragraph: Element; start: number; end: number }[] };

function select(
  content: Content,
  edit: EditOf<'format'>,
  units: (what: EditOf<'delete'>['what']) => UnitEdits,
): Selection {
  const { draft } = content;
  const { say } = draft;
  const whole = (name: string, paragraphs: Element[]) => ({
    name,
    stretches: paragraphs.map((paragraph) => ({ paragraph, start: 0, end: Infinity })),
  });
  const having = (name: string, ...roles: Role[]) => {
    const all = paragraphsWithin(content, edit).filter(hasText);
    const found = all.filter((each) => roles.includes(content.roleOf(each)));
    return whole(name, found);
  };
  const at = edit.at ?? (edit.what === 'slide' ? edit.slide : undefined);
  switch (edit.what) {
    case 'title':
      return having(say('the title', '标题'), 'title', ...(edit.slide === undefined ? [] : (['heading'] as const)));
    case 'headings':
      return having(say('the headings', '各级标题'), 'heading');
    case 'body': {
      if (edit.table !== undefined) return whole(say('the table', '表格'), paragraphsWithin(content, edit));
      // A list's hanging indent holds its bullet.
      return having(
        say('the body text', '正文'),
        'body',
        ...(edit.first_line_indent === undefined ? (['item'] as const) : []),
      );
    }
    case 'all':
      return whole(say('all text', '全部文字'), paragraphsWithin(content, edit).filter(hasText));
    default: {
      if (at === undefined)
        throw draft.refusal(`It does not say which ${edit.what}: give “at”.`, '没有指明位置（at）。');
      if (edit.what === 'text') {
        const { matches } = findText(content, paragraphsWithin(content, edit), String(at));
        return { name: quoted(String(at)), stretches: matches };
      }
      const { name, paragraphs } = units(edit.what).select(edit, at);
      return whole(name, paragraphs);
    }
  }
}

export function formatText(content: Content, edit: EditOf<'format'>, units: Parameters<typeof select>[2]): string {
  const { draft } = content;
  const format: Format = { ...edit, color: edit.color?.replace('#', '').toUpperCase() };
  const settings = describe(content, format);
  if (!settings) throw draft.refusal('It sets no formatting.', '没有给出要设置的格式。');
  const { name, stretches } = select(content, edit, units);
  if (stretches.length === 0) {
    throw draft.refusal(
      `Nothing was recognised as ${name}. Name a paragraph instead.`,
      `未能识别出${name}，请改为指明段落。`,
    );
  }
  const set = (target: Element, key: keyof Format, apply: Content['formatRun']) => {
    if (format[key] === undefined) return;
    apply(target, { [key]: format[key] });
    // An indent in characters is also written in points, which a later size does not change.
    const markup = (each: Element) => toXml(each).replace(/ (?:w:firstLine|indent)="\d+"/, '');
    draft.expect(target, key, (saved) => {
      const again = copyOf(saved);
      apply(again, { [key]: format[key] });
      return markup(again) === markup(saved);
    });
  };
  for (const { paragraph, start, end } of stretches) {
    draft.aim(paragraph);
    if (!draft.intent.checks.get(paragraph)?.has('text')) expectText(draft, paragraph, textOf(paragraph));
    if (ofRuns.some((key) => format[key] !== undefined)) for (const offset of [start, end]) splitRun(paragraph, offset);
    const inside = piecesOf(paragraph).filter((piece) => piece.end > start && piece.start < end);
    // A field's result takes the look of its code when it is updated, and a list's number that of the paragraph's mark.
    const rest = elementsOf(paragraph).filter(
      (each) => each.name === 'w:r' && closest(each, /^w:(?:p|del)$/) === paragraph,
    );
    for (const run of new Set([
      ...inside.map((piece) => piece.run),
      ...(end === Infinity ? [...rest, paragraph] : []),
    ])) {
      for (const key of ofRuns) set(run, key, content.formatRun);
    }
    for (const key of ofParagraphs) set(paragraph, key, content.formatParagraph);
  }
  const count = stretches.length;
  const [en, zh] = edit.what === 'text' ? ['places', '处'] : ['paragraphs', '段'];
  return draft.say(
    `Formatted ${name}${count > 1 ? `, ${count} ${en}` : ''}: ${settings}.`,
    `将${name}${count > 1 ? `（共 ${count} ${zh}）` : ''}设为：${settings}。`,
  );
}
