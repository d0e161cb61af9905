import type { Theme } from '../../themes/theme';
import { breakLines } from '../text/break-lines';
import { drawLabel } from './draw-label';
import { drawLine } from './draw-line';
import { type Opening, placeLogo } from './opening-strips';
import { decorate, fillBox, type Pen } from './pen';

interface Place {
  sheet: Theme['page'];
  number: number;
  total: number;
}

/** The header, the footer and the page number. */
export function drawMargins(opening: Opening, place: Place): void {
  const { sheet } = place;
  const pen = { ...opening.pen, width: sheet.width - sheet.left - sheet.right };
  decorate(pen, () => {
    drawHeader({ ...opening, pen }, place);
    drawFooter({ ...opening, pen }, place);
  });
}

function drawHeader(opening: Opening, { sheet, number }: Place): void {
  const { pen, document } = opening;
  const { theme } = pen;
  const runs = theme.runningTitle && number > 1;
  const text = document.header ?? (runs ? document.title : '');
  const logo = placeLogo(opening, runs ? 15 : 0, 1);
  const y = sheet.top - 35;
  const isCentred = theme.titleAlign === 'center';
  drawLabel(pen, text, {
    x: pen.left + (isCentred ? pen.width / 2 : 0),
    y,
    align: theme.titleAlign,
    width: pen.width - (logo.width && logo.width + 12) * (isCentred ? 2 : 1),
    lines: document.header ? 2 : 1,
    isRepeat: !document.header,
  });
  if (runs) logo.draw(y - logo.height / 2);
  if (text && theme.runningTitle) fillBox(pen, pen.left, y + 12, pen.width, 0.4, theme.colors.rule);
}

function drawFooter({ pen, document }: Opening, { sheet, number, total }: Place): void {
  const { footer = '' } = document;
  const foot = sheet.height - sheet.bottom;
  const [y, middle] = [foot + 31, pen.left + pen.width / 2];
  const isOnePageLetter = total === 1 && document.opening === 'subject';
  switch (pen.theme.pageNumber) {
    case 'of-total':
      drawLabel(pen, footer, { x: pen.left, y, width: pen.width - 56, lines: 3 });
      if (!isOnePageLetter) drawLabel(pen, `${number} / ${total}`, { x: pen.left + pen.width, y, align: 'right' });
      break;
    case 'centred':
      if (!isOnePageLetter) drawLabel(pen, String(number), { x: middle, y: footer ? y - 9 : y, align: 'center' });
      drawLabel(pen, footer, { x: middle, y: y + 5, align: 'center', hangs: true, lines: 2 });
      break;
    case 'dashes':
      drawOfficialNumber(pen, number, foot);
      drawLabel(pen, footer, { x: middle, y: foot + 40, align: 'center', hangs: true, lines: 2 });
      break;
    default:
      pen.theme.pageNumber satisfies never;
  }
}

/** GB/T 9704: size 4, 7 mm under the text, and one character in from the outer edge. */
function drawOfficialNumber(pen: Pen, number: number, foot: number): void {
  const size = 14;
  for (const line of breakLines([{ text: `— ${number} —` }], size, pen.width, pen.label.face)) {
    const x = pen.left + (number % 2 === 1 ? pen.width - size - line.width : size);
    drawLine(pen, line, { x, y: foot + 19, size, color: pen.theme.colors.text });
  }
}
