// Word refuses children in the wrong order. Each list holds those that go after the one it is named for.

const names = (list: string) => list.split(' ').map((name) => `w:${name}`);

export const afterSection = names('pPrChange');
export const afterIndent = names(
  'contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment textboxTightWrap outlineLvl divId cnfStyle rPr sectPr pPrChange',
);
export const afterNumbering = [
  ...names(
    'suppressLineNumbers pBdr shd tabs suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd snapToGrid spacing ind',
  ),
  ...afterIndent,
];
export const afterPageNumbers = names(
  'cols formProt vAlign noEndnote titlePg textDirection bidi rtlGutter docGrid printerSettings sectPrChange',
);
