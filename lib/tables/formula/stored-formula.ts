import { sheetPrefix } from './address';
import { tokenize } from './tokenize';

/** Common functions from after 2007, which Excel does not know in a file unless they are marked. */
const newer =
  /^(?:IFS|IFNA|SWITCH|XOR|XLOOKUP|XMATCH|CONCAT|TEXTJOIN|TEXT(?:BEFORE|AFTER)|(?:MAX|MIN)IFS|DAYS|ISOWEEKNUM|NUMBERVALUE|UNI(?:CHAR|CODE)|(?:STDEV|VAR|RANK|PERCENTILE|QUARTILE|MODE|NORM)\..+|(?:CEILING|FLOOR)\.MATH)$/;

/** A formula as a file must spell it, with its sheets under the names that `rename` gives. */
export function storedFormula(formula: string, rename: (sheet: string) => string = (sheet) => sheet): string {
  const bare = formula.replace(/^\s*=/, '');
  if (!/[(!]/.test(bare)) return bare;
  return tokenize(bare)
    .map((token) => {
      if (token.type === 'function' && !token.text.startsWith('_')) {
        return (newer.test(token.name) ? '_xlfn.' : '') + token.name;
      }
      if (token.type !== 'reference' || token.sheet === undefined) return token.text;
      return sheetPrefix(rename(token.sheet)) + token.text.slice(token.prefix.length);
    })
    .join('');
}
