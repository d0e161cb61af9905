import { sheetPrefix } from './address';
import { tokenize } from './tokenize';

const newer =
  /^(?:CONCAT|TEXTJOIN|IFS|IFNA|SWITCH|M(?:AX|IN)IFS|XLOOKUP|XMATCH|XOR|DAYS|ISOWEEKNUM|NUMBERVALUE|UNICHAR|UNICODE|TEXTBEFORE|TEXTAFTER|ISFORMULA|FORMULATEXT|AGGREGATE|RRI|PDURATION|SHEETS?|ARABIC|BASE|DECIMAL|ENCODEURL|BIT(?:AND|X?OR|[LR]SHIFT)|(?!NETWORKDAYS|WORKDAY|ERROR|ISO|ECMA)[A-Z]+\.[A-Z\d.]+)$/;

/** A workbook stores the functions that came after Excel 2007 with a prefix, and shows #NAME? without it. */
export const storedFunction = (name: string) => (newer.test(name) ? `_xlfn.${name}` : name);

/** A formula as a file must spell it, with its sheets under the names that `rename` gives. */
export function storedFormula(formula: string, rename: (sheet: string) => string = (sheet) => sheet): string {
  const bare = formula.replace(/^\s*=/, '');
  if (!/[(!]/.test(bare)) return bare;
  return tokenize(bare)
    .map((token) => {
      if (token.type === 'function' && !token.text.startsWith('_')) return storedFunction(token.name);
      if (token.type !== 'reference' || token.sheet === undefined) return token.text;
      return sheetPrefix(rename(token.sheet)) + token.text.slice(token.prefix.length);
    })
    .join('');
}
