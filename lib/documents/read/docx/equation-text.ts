import { attributeOf } from '../../package/parse-xml';
import { childAt, childrenNamed, type Element, textIn } from '../../package/xml-tree';

/** An equation on one line, as in `x=(-b±√(b^2-4ac))/(2a)`. */
export function equationText(node: Element): string {
  const all = (name?: string) => childrenNamed(node, name).map(equationText);
  const part = (name: string) => all(`m:${name}`).join('');
  const tight = (name: string) => (/^(?:[\d.]*|.|\([^()]*\))$/u.test(part(name)) ? part(name) : `(${part(name)})`);
  const scripts = () => (part('sub') && `_${tight('sub')}`) + (part('sup') && `^${tight('sup')}`);
  const sign = (name: string, usual: string) => {
    const own = childAt(node, `${node.name}Pr`, `m:${name}`);
    return own ? attributeOf(own, 'm:val') : usual;
  };
  switch (node.name) {
    case 'm:t':
    case 'w:t':
      return textIn(node);
    case 'w:del':
    case 'w:moveFrom':
      return '';
    case 'm:f':
      return sign('type', '') === 'noBar' ? `${part('num')}, ${part('den')}` : `${tight('num')}/${tight('den')}`;
    case 'm:sSub':
    case 'm:sSup':
    case 'm:sSubSup':
      return part('e') + scripts();
    case 'm:sPre':
      return `${scripts()} ${part('e')}`;
    case 'm:rad':
      return `${part('deg') && `[${part('deg')}]`}√${tight('e')}`;
    case 'm:nary':
      return `${sign('chr', '∫')}${scripts()} ${part('e')}`;
    case 'm:d':
      return sign('begChr', '(') + all('m:e').join(sign('sepChr', '|')) + sign('endChr', ')');
    case 'm:func':
      return `${part('fName')} ${part('e')}`;
    case 'm:limLow':
    case 'm:limUpp':
      return `${part('e')}${node.name === 'm:limLow' ? '_' : '^'}${tight('lim')}`;
    case 'm:acc':
      return tight('e') + sign('chr', '\u0302');
    case 'm:bar':
      return `${tight('e')}\u0305`;
    case 'm:mr':
      return all('m:e').join(', ');
    case 'm:m':
    case 'm:eqArr':
    case 'm:oMathPara':
      return all().filter(Boolean).join('; ');
    default:
      return all().join('');
  }
}
