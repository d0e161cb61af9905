/** What a column's heading says about its values. Each hint has its English words, then its Chinese ones. */
const hints = {
  id: [
    'id|no|code|ref|reference|sku|zip|postcode|phone|mobile|tel|index|rank|serial|(?:order|invoice|account|employee|item|ticket|phone|room) (?:number|num)',
    '(?:号|号码|代码|编码)$|电话|手机|邮编|排名|名次|身份证',
  ],
  period: ['^(?:fiscal )?(?:year|quarter|month|week)$', '^(?:年|年份|年度|季度|月|月份|周|周次)$'],
  year: ['year', '年'],
  time: ['^(?:date|day|weekday|week|month|period)$', '^(?:日期|星期|周次?|月份|期间)$'],
  group: [
    '^(?:class|level|tier|floor|group|grade|store|branch|room|team|region)$',
    '班级|年级|等级|级别|职级|楼层|组别|门店$',
  ],
  // Adding these up means nothing.
  averaged: [
    'price|rate|ratio|growth|percent|percentage|pct|score|mark|rating|age|tenure|average|avg|mean|temperature|height|per|unit cost|ctr|cvr|cp[acm]|roi|roas|aov|arpu|gpa|satisfaction|maths?|english|science|physics|chemistry|biology|history',
    '单价|价格|售价|均价|率|占比|比例|折扣|分数|评分|得分|总分|成绩|绩效$|年龄|工龄|司龄|平均|人均|温度|气温|身高|体重|满意度|语文|数学|英语|物理|化学|生物|历史|地理|政治',
  ],
  // A level at one moment. Levels of different days do not add up, and a running total repeats the column that it sums.
  level: [
    'headcount|inventory|stock|(?<!new )(?:[dwm]aus?|actives|(?:active|concurrent|online) (?:users?|accounts|customers|members|players|devices|subscribers|subscriptions))(?: count)?(?= ?(?:[(（]|$))',
    '库存|在职人数|在岗人数|(?<!新增?)(?:[日周月]活跃?|活跃|在线)(?:用户|设备|账[号户]|会员|玩家|客户|人)?[数量]{0,2}(?= ?(?:[(（]|$))',
  ],
  running: ['balance|cumulative|running|ytd', '余额|累计|结余'],
  counted: ['\\w{3,}s|count|number of', '(?:数|量|次|工时|时长)$'],
  amount: ['amount|value|subtotal|total', '金额|总额|总价|小计|合计|数值'],
  planned: ['target|budget|plan|planned|forecast|quota', '目标|预算|计划|预计'],
  metric: [
    '^(?:key )?(?:metric|kpi|indicator|measure)s?(?: name)?$',
    '^(?:关键|核心|经营|运营|考核)?指标(?:名称?|项)?$',
  ],
  currency: ['currency|ccy', '币种|币别|货币'],
  unit: ['^(?:unit|uom)$', '^(?:计量)?单位$'],
  turnover: ['revenue|sales|turnover|gmv', '销售额|销售金额|营业额|收入|营收|成交额'],
  money: [
    'amount|total|value|spend|spent|expenses?|cost|salary|pay|wage|profit|income|budget|actual',
    '额|合计|总价|总分|费|支出|成本|工资|薪|利润|毛利|预算|实际|款',
  ],
  // These add up, but a group's total says more about its size than about its members.
  perHead: ['salary|pay|wages?|bonus', '工资|薪|奖金'],
  quantity: ['quantity|qty|units|volume', '数量|销量|件数'],
  price: ['price', '单价|售价|价格'],
  total: ['total|sum', '合计|总计|全年|累计|总分'],
  birthday: ['birth|birthday|dob|born', '出生|生日'],
  joined: ['hired?|joined|join|joining|start', '入职|入学|到岗'],
  remark: ['notes?|remarks?|comments?|description|email|address', '备注|说明|描述|邮箱|地址'],
} satisfies Record<string, [string, string]>;

export function nameSuggests(hint: keyof typeof hints, heading: string): boolean {
  const [english, chinese] = hints[hint];
  const name = splitHeading(heading).name.replace(/([a-z])([A-Z])/g, '$1 $2');
  return new RegExp(`\\b(?:${english})\\b|${chinese}`, 'i').test(name);
}

const unit =
  '(?:[百千]?万|[千亿])?(?:元|美元|件|个|台|人|吨|次|单)|万|小时|天|分|%|[$€£¥￥]|USD|EUR|GBP|CNY|RMB|kg|km|hours|days';
const unitInHeading = new RegExp(`\\s*(?:[（(]\\s*(?:单位[:：])?(${unit})\\s*[)）]|/([百千万亿]*元)|(%))$`);

/** `销售额（万元）` is the name 销售额 in the unit 万元. */
export function splitHeading(heading: string): { name: string; unit?: string } {
  const name = heading.replace(unitInHeading, '').replaceAll('_', ' ').trim();
  return name ? { name, unit: unitInHeading.exec(heading)?.slice(1).find(Boolean) } : { name: heading };
}

/** The word in a unit that multiplies its figures: 万 in 万元. */
export function scaleWordIn(unit: string): string | undefined {
  return /^(?:万亿|[百千]?万|[千亿]|thousand|[mb]illion)/.exec(unit)?.[0];
}
