import { f, spaces, style, styled, workbook } from './workbooks';

const drawingml = 'http://schemas.openxmlformats.org/drawingml/2006';
const records = [
  ['Desk', 'East', 45_300, 2, 300],
  ['Lamp', 'West', 45_310, 10, 25.5],
  ['Chair', 'East', 45_320, 4, 120],
  ['Shelf', 'North', 45_330, 1, 90],
];
const points = (values) =>
  `<c:ptCount val="4"/>${values.map((value, at) => `<c:pt idx="${at}"><c:v>${value}</c:v></c:pt>`).join('')}`;
const corner = (name, column, row) =>
  `<xdr:${name}><xdr:col>${column}</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>${row}</xdr:row><xdr:rowOff>0</xdr:rowOff></xdr:${name}>`;
const relationships = 'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"';

const parts = {
  'xl/comments1.xml': [
    'comments',
    `<comments ${spaces}><authors><author>A</author></authors><commentList><comment ref="A4" authorId="0"><text><t>Back order</t></text></comment></commentList></comments>`,
  ],
  'xl/drawings/notes.vml': [
    'application/vnd.openxmlformats-officedocument.vmlDrawing',
    '<xml xmlns:v="urn:schemas-microsoft-com:vml" xmlns:x="urn:schemas-microsoft-com:office:excel"><v:shape id="_x0000_s1025" style="visibility:hidden"><x:ClientData ObjectType="Note"><x:Anchor>1, 15, 2, 10, 3, 15, 6, 4</x:Anchor><x:Row>3</x:Row><x:Column>0</x:Column></x:ClientData></v:shape></xml>',
  ],
  'xl/drawings/drawing1.xml': [
    'application/vnd.openxmlformats-officedocument.drawing+xml',
    `<xdr:wsDr xmlns:xdr="${drawingml}/spreadsheetDrawing" xmlns:a="${drawingml}/main"><xdr:twoCellAnchor>${corner('from', 0, 9)}${corner('to', 5, 20)}<xdr:graphicFrame><xdr:nvGraphicFramePr><xdr:cNvPr id="2" name="Chart"/><xdr:cNvGraphicFramePr/></xdr:nvGraphicFramePr><xdr:xfrm><a:off x="0" y="0"/><a:ext cx="0" cy="0"/></xdr:xfrm><a:graphic><a:graphicData uri="${drawingml}/chart"><c:chart xmlns:c="${drawingml}/chart" ${relationships} r:id="rId1"/></a:graphicData></a:graphic></xdr:graphicFrame><xdr:clientData/></xdr:twoCellAnchor></xdr:wsDr>`,
    [['chart', '../charts/chart1.xml']],
  ],
  'xl/charts/chart1.xml': [
    'application/vnd.openxmlformats-officedocument.drawingml.chart+xml',
    `<c:chartSpace xmlns:c="${drawingml}/chart"><c:chart><c:plotArea><c:pieChart><c:varyColors val="1"/><c:ser><c:idx val="0"/><c:order val="0"/><c:cat><c:strRef><c:f>Orders!$A$3:$A$6</c:f><c:strCache>${points(records.map(([item]) => item))}</c:strCache></c:strRef></c:cat><c:val><c:numRef><c:f>Orders!$F$3:$F$6</c:f><c:numCache>${points([600, 255, 480, 90])}</c:numCache></c:numRef></c:val></c:ser></c:pieChart></c:plotArea></c:chart></c:chartSpace>`,
  ],
  'xl/calcChain.xml': ['calcChain', `<calcChain ${spaces}><c r="F3" i="1"/></calcChain>`],
};

/** A title, a header in row 2, records in rows 3 to 6, a total, a note, and one of everything that refers to cells. */
export const orders = () =>
  workbook(
    {
      Orders: {
        before:
          '<dimension ref="A1:F8"/><sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="2" topLeftCell="B3" activePane="bottomRight" state="frozen"/></sheetView></sheetViews><cols><col min="1" max="1" width="14" customWidth="1"/><col min="3" max="3" width="12" customWidth="1"/><col min="6" max="6" width="11" customWidth="1"/></cols>',
        rows: [
          [styled(style.title, 'Orders in 2024')],
          ['Item', 'Region', 'Date', 'Quantity', 'Price', 'Amount'].map((each, at) =>
            styled(at < 2 ? style.header : style.figureHeader, each),
          ),
          ...records.map(([item, region, day, quantity, price], at) => [
            styled(style.text, item),
            styled(style.text, region),
            styled(style.date, day),
            styled(style.text, quantity),
            styled(style.money, price),
            styled(
              style.money,
              f(at ? '' : 'D3*E3', quantity * price, ` t="shared"${at ? '' : ' ref="F3:F6"'} si="0"`),
            ),
          ]),
          [
            ...['Total', null, null, f('SUM(D3:D6)', 17), null].map((each) => styled(style.totalText, each)),
            styled(style.totalMoney, f('SUM(F3:F6)', 1425)),
          ],
          ['Note: prices are before tax.'],
        ],
        rowAttributes: { 4: ' ht="24" customHeight="1"' },
        after: `<autoFilter ref="A2:F6"/><mergeCells count="1"><mergeCell ref="A1:F1"/></mergeCells>
<conditionalFormatting sqref="F3:F6"><cfRule type="expression" dxfId="0" priority="1"><formula>$D3&gt;5</formula></cfRule></conditionalFormatting>
<dataValidations count="1"><dataValidation type="list" sqref="B3:B6"><formula1>"East,West,North"</formula1></dataValidation></dataValidations>
<hyperlinks><hyperlink ref="A5" r:id="rId1"/></hyperlinks><pageSetup orientation="landscape"/><drawing r:id="rId2"/><legacyDrawing r:id="rId3"/>`,
        links: [
          ['hyperlink', 'https://example.com/chair?a=1&amp;b=2'],
          ['drawing', '../drawings/drawing1.xml'],
          ['vmlDrawing', '../drawings/notes.vml'],
          ['comments', '../comments1.xml'],
        ],
      },
      Summary: [
        ['Figure', 'Value'],
        ['All orders', f('Orders!F7', 1425)],
        ['East', f('SUMIF(Orders!B3:B6,"East",Amounts)', 1080)],
        ['With tax', f('ROUND(B2*1.13,2)', 1610.25)],
      ],
      Notes: [['Remark'], ['Confidential margin plan']],
    },
    {
      names:
        '<definedName name="_xlnm.Print_Area" localSheetId="0">Orders!$A$1:$F$21</definedName><definedName name="_xlnm.Print_Titles" localSheetId="0">Orders!$2:$2</definedName><definedName name="Amounts">Orders!$F$3:$F$6</definedName>',
      parts,
      bookLinks: [['calcChain', 'calcChain.xml']],
    },
  );

/** An Excel table with structured references and a total row of its own. */
export const listed = () =>
  workbook(
    {
      Sales: {
        rows: [
          ['Item', 'Quantity', 'Price', 'Amount'],
          ...[
            ['Desk', 2, 300],
            ['Lamp', 10, 25],
          ].map((row) => [...row, f('Sales[[#This Row],[Quantity]]*Sales[[#This Row],[Price]]', row[1] * row[2])]),
          ['Total', null, null, f('SUBTOTAL(109,Sales[Amount])', 850)],
        ],
        after: '<tableParts count="1"><tablePart r:id="rId1"/></tableParts>',
        links: [['table', '../tables/table1.xml']],
      },
    },
    {
      parts: {
        'xl/tables/table1.xml': [
          'table',
          `<table ${spaces} id="1" name="Sales" displayName="Sales" ref="A1:D4" totalsRowCount="1"><autoFilter ref="A1:D3"/><tableColumns count="4"><tableColumn id="1" name="Item" totalsRowLabel="Total"/><tableColumn id="2" name="Quantity"/><tableColumn id="3" name="Price"/><tableColumn id="4" name="Amount" totalsRowFunction="sum"><calculatedColumnFormula>Sales[[#This Row],[Quantity]]*Sales[[#This Row],[Price]]</calculatedColumnFormula></tableColumn></tableColumns><tableStyleInfo name="TableStyleMedium2" showRowStripes="1"/></table>`,
        ],
      },
    },
  );
