import * as xlsx from '@e965/xlsx';
import { Document, HeadingLevel, Packer, Paragraph, Table, TableCell, TableRow } from 'docx';
import type { Attachment } from './task';

const levels = [HeadingLevel.HEADING_1, HeadingLevel.HEADING_2, HeadingLevel.HEADING_3];

function tableOf(lines: readonly string[]): Table {
  const rows = lines
    .filter((line) => !/^[\s|:-]+$/.test(line))
    .map((line) =>
      line
        .trim()
        .replace(/^\||\|$/g, '')
        .split('|'),
    )
    .map((texts) => texts.map((text) => new TableCell({ children: [new Paragraph(text.trim())] })));
  return new Table({ rows: rows.map((children) => new TableRow({ children })) });
}

function paragraphOf(line: string): Paragraph {
  const [, marks = '', text = line] = /^(#{1,3}|-) (.*)/.exec(line) ?? [];
  return new Paragraph(marks === '-' ? { text, bullet: { level: 0 } } : { text, heading: levels[marks.length - 1] });
}

/** Made with other libraries than Octavo's writers, as a user's file would be. */
export async function makeAttachment(given: Attachment): Promise<Uint8Array> {
  if ('text' in given) return Buffer.from(given.text);
  if ('markdown' in given) {
    const blocks = given.markdown
      .trim()
      .split(/\n\s*\n/)
      .map((block) => block.split('\n'));
    const children = blocks.flatMap<Table | Paragraph>((lines) =>
      lines[0]?.startsWith('|') ? tableOf(lines) : lines.map(paragraphOf),
    );
    return Packer.toBuffer(new Document({ sections: [{ children }] }));
  }
  const book = xlsx.utils.book_new();
  for (const [name, rows] of Object.entries(given.sheets)) {
    const cells = rows.map((row) =>
      row.map((cell) =>
        cell instanceof Object
          ? { t: typeof cell.value === 'number' ? 'n' : 's', v: cell.value, f: cell.formula.replace(/^=/, '') }
          : cell,
      ),
    );
    xlsx.utils.book_append_sheet(book, xlsx.utils.aoa_to_sheet(cells), name);
  }
  return xlsx.write(book, { type: 'buffer', bookType: 'xlsx' });
}
