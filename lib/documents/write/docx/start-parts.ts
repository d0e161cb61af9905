import { createHash } from 'node:crypto';
import * as Docx from 'docx';
import { type Changes, changePackage } from '../../package/change-package';
import { elementsNamed } from '../../package/markup';
import { openPackage } from '../../package/open-package';
import { kindOf, relationshipsPath } from '../../package/open-source';
import { declaration, element, escapeAttribute, insert } from '../../package/xml-tree';
import type { Theme } from '../../themes/theme';
import type { Chart, Document, Picture } from '../../tree';
import { seriesColor } from '../chart-look';
import { group, schemas } from './tag';
import { lowerCategoryLabels, toChart } from './to-chart';

export interface Parts {
  main: string;
  changes: Changes;
  /** Replaces `word/<name>.xml`, or adds it when its kind is given. Gives its path. */
  writeXml: (name: string, root: string, kind?: string) => string;
  /** These two give the id of a relationship. */
  link: (address: string) => string;
  picture: (picture: Picture, from: string) => string;
  /** The run that shows a chart. */
  chart: (chart: Chart) => string;
  nextShapeId: () => number;
}

/** `docx` makes the frame of the file, and its charts with their workbooks. It has no table styles and takes no lender's, so the text is written here. */
async function frameOf({ title, issuer }: Document, charts: readonly Chart[], theme: Theme): Promise<Uint8Array> {
  const { latin, eastAsian } = theme.fonts.body;
  const typefaces = { latin, eastAsia: eastAsian, scripts: { Hans: eastAsian } };
  const file = new Docx.Document({
    title,
    creator: issuer ?? 'Octavo',
    lastModifiedBy: 'Octavo',
    theme: {
      fonts: { headings: typefaces, body: typefaces },
      colors: Object.fromEntries([0, 1, 2, 3, 4, 5].map((index) => [`accent${index + 1}`, seriesColor(theme, index)])),
    },
    sections: [{ children: charts.map((chart) => new Docx.Paragraph({ children: [toChart(chart, theme)] })) }],
  });
  return Docx.Packer.toBuffer(file);
}

export async function startParts(document: Document, theme: Theme): Promise<Parts> {
  const charts = document.blocks.filter((block) => block.type === 'chart');
  const frame = openPackage({ filename: 'document.docx', bytes: await frameOf(document, charts, theme) }, 'docx');
  const { main } = frame;
  const changes = changePackage(frame);
  for (const relationship of frame.relationships(main)) {
    const { id, target } = relationship;
    if (kindOf(relationship) === 'chart') changes.write(target, lowerCategoryLabels(frame.text(target)));
    if (!kindOf(relationship).endsWith('notes')) continue;
    changes.unrelate(main, id);
    changes.remove(target);
  }

  const drawings = elementsNamed(frame.text(main), 'w:drawing');
  const drawingOf = new Map(charts.map((chart, at) => [chart, drawings[at] ?? '']));
  const known = new Map<string, string>();
  const once = (key: string, make: () => string) => {
    const value = known.get(key) ?? make();
    known.set(key, value);
    return value;
  };
  let shapes = 0;
  const nextShapeId = () => ++shapes;

  /** `changes.relate` searches all the ids for a free one, which thousands of links would make slow. */
  function relateLink(address: string): string {
    const id = `link${known.size}`;
    const type = `${schemas}/officeDocument/2006/relationships/hyperlink`;
    const list = changes.edit(relationshipsPath(main));
    const attributes = ` Id="${id}" Type="${type}" Target="${escapeAttribute(address)}" TargetMode="External"`;
    insert(list, list.children.length, element('Relationship', attributes));
    return id;
  }

  function addPicture({ bytes, format }: Picture): string {
    const path = `word/media/image${known.size + 1}.${format}`;
    changes.write(path, bytes, `image/${format}`);
    return path;
  }

  return {
    main,
    changes,
    nextShapeId,
    writeXml(name, root, kind) {
      const type = kind && `application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml`;
      changes.write(`word/${name}.xml`, `${declaration}\n${root}`, type);
      return `word/${name}.xml`;
    },
    link: (address) => once(address, () => relateLink(address)),
    picture(picture, from) {
      const path = once(createHash('sha256').update(picture.bytes).digest('hex'), () => addPicture(picture));
      return once(`${from} ${path}`, () => changes.relate(from, 'image', path));
    },
    chart(chart) {
      const drawing = drawingOf.get(chart)?.replace(/(?<=<wp:docPr id=")\d+/, String(nextShapeId()));
      return group('r', drawing);
    },
  };
}
