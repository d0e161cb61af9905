import { parseMarkdown } from '@/lib/documents/markdown';
import { openPackage } from '@/lib/documents/package/open-package';
import { attributeOf } from '@/lib/documents/package/parse-xml';
import { childNamed, elementsIn, textIn } from '@/lib/documents/package/xml-tree';
import { readPptx } from '@/lib/documents/read/pptx/read-pptx';
import type { Block, Document } from '@/lib/documents/tree';
import { type Look, writeDocument } from '@/lib/documents/write/write-document';
import { landscape } from '../../../support/pictures';

export function deckOf(content: string | Block[], more: Partial<Document> = {}): Document {
  return {
    title: 'Deck',
    language: 'en',
    blocks: typeof content === 'string' ? parseMarkdown(content) : content,
    ...more,
  };
}

export const readDeck = async (bytes: Uint8Array) => readPptx({ filename: 'deck.pptx', bytes });

export async function written(document: Document, look: Look = {}) {
  const { bytes, notices } = await writeDocument(document, 'pptx', look);
  const file = openPackage({ filename: 'deck.pptx', bytes }, 'pptx');
  const slides = elementsIn(file.xml(file.main), 'p:sldId').map((entry) => {
    const path = file.relationship(file.main, attributeOf(entry, 'r:id')).target;
    const layoutPath = file.relationships(path).find(({ type }) => type.endsWith('/slideLayout')).target;
    return {
      path,
      layoutPath,
      xml: file.text(path),
      layout: attributeOf(childNamed(file.xml(layoutPath), 'p:cSld'), 'name'),
      texts: elementsIn(file.xml(path), 'a:p').map(textIn),
    };
  });
  return { bytes, notices, file, slides };
}

const items = (...texts: string[]) => texts.map((text) => ({ content: [{ text }] }));
const columns = (...titles: string[]) => titles.map((title) => ({ title, align: 'left' as const }));

/** Every way in which a layout re-sets a list or a table, and what the tree has besides text. */
export const variedDeck: Document = {
  title: '预算执行情况汇报',
  subtitle: '第一季度 <A>',
  issuer: 'R&D',
  reference: '示财发〔2026〕3号',
  header: '内部资料',
  footer: 'Example & Co',
  contents: true,
  language: 'zh',
  blocks: [
    { type: 'notes', text: '开场白' },
    ...parseMarkdown(`# 总体情况
本季度执行平稳。
## 数字
- 收入：1,200 万元
- **Margin:** 12.5%
## 步骤
3. 收集申请
4. 初审
## 措施
1. **控成本：**压缩差旅
2. **Cash** — collect in [45 days](https://example.com/?a=1&b=2)
## 分支
- 优势
  - 品牌
    1. 很深
- 劣势
  - 成本
## 利弊
**Pros**
- Fast

**Cons**
- Risky
## 城市
${'- 分公司\n'.repeat(10)}
# 安排
## 上半年
### 里程碑
| 时间 | 事项 |
|-|-|
| 2026年3月 | 调研 |
| 2026年6月 | 上线 |
| 第三季度 | 验收 |`),
    { type: 'notes', text: '第一行\n第二行 R&D' },
    ...parseMarkdown(
      `### Weeks\n${[1, 2, 3, 4, 5, 6, 7].map((week) => `- Week ${week}: Interviews\n`).join('')}## 条款\n如下。`,
    ),
    { type: 'notes', text: '先停一下' },
    {
      type: 'list',
      ordered: true,
      start: 9,
      marker: { counter: 'chinese', before: '第', after: '条' },
      items: [
        {
          content: [
            { text: '下划线', underline: true },
            { text: '删除', strike: true },
            { text: '2', script: 'super' },
          ],
          children: {
            type: 'list',
            ordered: true,
            marker: { counter: 'lowerLetter', before: '(', after: ')' },
            items: items('a', 'b'),
          },
        },
        ...items('按期交付'),
      ],
    },
    { type: 'heading', level: 2, text: '表单' },
    {
      type: 'table',
      look: 'form',
      caption: '申请表',
      columns: columns('姓名', '某某', '部门'),
      rows: Array.from({ length: 30 }, (_, row) => [`事由 ${row}`, '参加会议', '']),
      spans: [0, 29].map((row) => ({ row: row + 1, column: 1, count: 2 })),
    },
    { type: 'table', look: 'bare', columns: columns('甲方', '乙方'), rows: [] },
    { type: 'paragraph', align: 'right', content: [{ text: '2026 年 3 月' }] },
    { type: 'image', picture: landscape(40, 30), alt: '山 & "水"', caption: '图 1' },
    ...parseMarkdown('# 谢谢\n- a@example.com'),
  ],
};
