function words(heading: string): string {
  return heading
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[(（].*[)）]|_/g, ' ')
    .trim();
}

export function namesDays(heading: string): boolean {
  return /(?:日期|生日|^day|\b(?:(?<!\bto[ -])date|birthday|dob))$|^date of\b/i.test(words(heading));
}

export function namesMonths(heading: string): boolean {
  return /(?:年月|月份|期间|账期)$|^(?:year[ -]?)?month$|^period$/i.test(words(heading));
}

export function namesIds(heading: string): boolean {
  return /[号號码碼]$|电话|手机|身份证|证件|\b(?:id|no|number|code|phone|mobile|tel|sku|ean|isbn|account|card)\.?$|#$/i.test(
    words(heading),
  );
}

export function namesPeriods(heading: string): boolean {
  return /^(?:年|月|周|年份|年度|月份|季度|year|month|quarter|week)$/i.test(words(heading));
}

/** The headings that lists of people and firms nearly always have, and that no title or record is. */
export function namesParties(heading: string): boolean {
  return /^(?:(?:员工|学生|客户)?姓\s*名|名字|(?:客户|公司|单位)名称|(?:(?:full|first|last|employee|customer|company) )?name)$/i.test(
    heading,
  );
}
