/** Spellings of one currency share a unit, so that ¥100 and 100元 add up. */
const spellings: Record<string, string[]> = {
  '¥': ['¥', '￥', 'CN¥', 'RMB', 'CNY', '人民币', '元', '圆'],
  $: ['$', 'US$', 'USD', '美元'],
  '€': ['€', 'EUR', '欧元'],
  '£': ['£', 'GBP', '英镑'],
  HK$: ['HK$', 'HKD', '港元', '港币'],
  NT$: ['NT$', 'TWD'],
  A$: ['A$', 'AU$', 'AUD'],
  C$: ['C$', 'CA$', 'CAD'],
  S$: ['S$', 'SGD'],
  R$: ['R$', 'BRL'],
  JPY: ['JPY', 'JP¥', '円', '日元'],
  CHF: ['CHF'],
  '₹': ['₹', 'INR'],
  '₩': ['₩', 'KRW'],
  '₽': ['₽', 'RUB'],
};

const currencyPattern =
  /(?<![A-Z])(?:(?:US|HK|NT|AU?|CA?|S|R)\$|(?:CN|JP)¥|(?:RMB|CNY|USD|EUR|GBP|HKD|TWD|AUD|CAD|SGD|BRL|JPY|CHF|INR|KRW|RUB)(?![A-Z]))|人民币|[美欧港日]元|港币|英镑|[¥￥$€£₹₩₽元圆円]/g;

/** Takes the currency out of a displayed amount. Undefined where the text names two different ones. */
export function splitCurrency(text: string): { rest: string; unit: string | undefined } | undefined {
  const units = new Set<string | undefined>();
  const rest = text.replace(currencyPattern, (spelling: string, index: number) => {
    units.add(Object.keys(spellings).find((unit) => spellings[unit]?.includes(spelling)));
    // 3元5 is not 35.
    return /\d/.test(text.charAt(index - 1)) && /\d/.test(text.slice(index + spelling.length)) ? spelling : '';
  });
  const [unit] = units;
  return units.size > 1 ? undefined : { rest, unit };
}
