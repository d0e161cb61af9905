import { XlsxViewer } from '@silurus/ooxml/xlsx';
import wasmUrl from 'ooxml-parser/xlsx';
import { listen, reportFailure } from './listen';
import { refuseBlobWorkers } from './refuse-blob-workers';

function cellOf(address: string): { row: number; column: number } {
  const [, letters = 'A', row = '1'] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  return {
    row: Number(row),
    column: [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0),
  };
}

function areaOf(area: string) {
  const [from = '', to = from] = area.split(':');
  const [first, last] = [cellOf(from), cellOf(to)];
  return { kind: 'cells' as const, top: first.row, left: first.column, bottom: last.row, right: last.column };
}

refuseBlobWorkers();
listen(async ({ bytes, cells }, main) => {
  main.className = 'fills';
  const viewer = new XlsxViewer(main, {
    wasmUrl,
    cjkFallback: 'sc',
    enableHyperlinks: false,
    showZoomSlider: false,
    hiddenSheetMode: 'skip',
    onError: reportFailure,
  });
  await viewer.load(bytes);
  const areas = cells?.areas.map(areaOf) ?? [];
  if (cells && areas[0]) {
    const activeCell = { row: areas[0].top, col: areas[0].left };
    await viewer.goToSheet(Math.max(0, viewer.sheetNames.indexOf(cells.sheet ?? '')));
    viewer.setSelection({ areas, activeAreaIndex: 0, activeCell, extensionAnchor: activeCell });
    await viewer.scrollToCell(cells.areas[0]?.split(':')[0] ?? 'A1');
  }
  return { zoomTo: (zoom) => viewer.setScale(zoom) };
});
