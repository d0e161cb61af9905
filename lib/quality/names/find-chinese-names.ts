import { anyPhrase } from '@/lib/core/text';
import type { Name } from './name';

const surname =
  '(?:欧阳|司马|诸葛|[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余杜叶程魏苏吕丁卢姚沈钟姜崔谭陆范汪廖石金韦贾夏傅邹熊孟秦邱侯江尹薛闫雷龙史陶贺毛郝顾龚邵覃武钱戴严莫孔汤康易乔赖施洪])';
const given =
  '[茂满宝贵富财金银振兴才有伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华玉兰建国志文晓红海云飞鹏辉玲燕梅萍斌波宇浩凯俊峰婷雪慧琳颖倩晨欣怡佳思雨子涵轩博昊然小大永德春立振嘉雅琴丹亮龙东林鑫毅婧璐瑶远航宏光庆忠新美淑凤莉娇薇蕾悦阳睿泽铭豪瑞祥福荣山松彬健磊楠洁诗梦若天家世民生]';
const title =
  '(?:先生|女士|小姐|老师|律师|经理|主任|总监|教授|医生|同志|董事长|总经理|[校院局]长|总(?![计共额数体和结部监经量是要务价]))';
const role =
  '(?:[甲乙丙]方|联系人|代表人?|负责人|经办人|担保人|保证人|见证人|出租人|承租人|委托人|受托人|借款人|出借人|收件人|对接人|姓名|签字|签名|签章|盖章)[)）]?(?:[:：(（为是] ?)';
const ends =
  '(?=$|[^\\p{Script=Han}]|负责|担任|办理|作为|代表|主持|签|核|验|审[核批]|对接|联系|处|为|与|和|及|的|[将会等带])';

const forms = [
  `${role}(?<name>${surname}(?:(?!${title})\\p{Script=Han}){1,2}?)${ends}`,
  `(?<name>${surname}${given}{0,2})${title}`,
  `(?<=由|联系|委托|指派|指定|抄送|交给?|找|向|经理|主任|主管|专员|律师|代表人?|负责人|联系人|员工|^|[:：、] ?)(?<name>${surname}${given}{1,2})${ends}`,
  // After a post, a surname and two characters that make no word.
  `(?<=经理|主任|主管|专员|总监|[律教医]师|工程师|[店校院处科局部组队事]长|会计|代表|助理|顾问|秘书|老师|医生|护士|员工|同事)(?<name>${surname}\\p{Script=Han}{2})${ends}`,
].map((form) => new RegExp(form, 'gmu'));

const firm = /([\p{Script=Han}()（）]{2,18}?)(?:股份有限公司|有限责任公司|有限公司|律师事务所|会计师事务所)/gu;
/** What stands before a firm's own name, and the trade that stands after it. */
const lead = /^.*(?:[由与及向给对在为是经同的于自]|[甲乙丙]方|委托|交|指定|授权|感谢|代表|加入|包括|一家)/u;
const trade =
  /(?:[(（]\p{Script=Han}+[)）]|科技|技术|信息|网络|软件|电子|贸易|商贸|实业|咨询|管理|服务|文化|传媒|传播|广告|设计|工程|建设|建筑|装饰|物流|物业|食品|餐饮|投资|发展|集团|控股|教育|医药|生物|机械|设备|制造|置业|担保|供应链|[本该某贵我])+$/u;

/** 高明 and 方案 are words before they are names. */
function isWord(text: string, at: number, length: number): boolean {
  const segment = new Intl.Segmenter('zh', { granularity: 'word' }).segment(text).containing(at);
  if (!segment) return false;
  return segment.index < at || (length === 1 && segment.segment.length > 3);
}
const standsAlone = (text: string, at: number): boolean =>
  new Intl.Segmenter('zh', { granularity: 'word' }).segment(text.slice(at, at + 3)).containing(0)?.segment.length === 1;
const plainWords =
  /^(?:高明|高超|高峰|高山|高新|江山|周平|周天|罗马|康健|黄山|黄海|田林|金山|程文|马上|许可|周一|施工方?|金融)$/;

/** Where a firm's name starts is never sure, so an ending will do if it opens a name in the source. */
function givesFirm(material: string, own: string): boolean {
  const opens = (ending: string): boolean =>
    new RegExp(
      `(?:^|[^\\p{Script=Han}]|[给向与和由是为们的替找帮在跟同把方叫])${anyPhrase([ending]).source}`,
      'u',
    ).test(material);
  return material.includes(own.slice(-4)) || [3, 2].some((length) => opens(own.slice(-length)));
}

/** People, known by a title or by the words that bring them in, and firms, known by their legal form. */
export function findChineseNames(text: string): Name[] {
  const people = forms.flatMap((form, place) =>
    [...text.matchAll(form)].flatMap((match): Name[] => {
      const name = match.groups?.name ?? '';
      if (plainWords.test(name) || (place === 1 && isWord(text, match.index, name.length))) return [];
      if (place === 3 && !standsAlone(text, match.index)) return [];
      return [{ text: place === 1 ? match[0] : name, isIn: (material) => material.includes(name) }];
    }),
  );
  const firms = [...text.matchAll(firm)].flatMap(([whole, before = '']): Name[] => {
    const name = before.replace(/^.*[(（](?!\p{Script=Han}{2,3}[)）])/u, '').replace(lead, '');
    const own = name.replace(trade, '');
    return own.length >= 2
      ? [{ text: whole.slice(whole.indexOf(name)), isIn: (material) => givesFirm(material, own) }]
      : [];
  });
  return [...people, ...firms];
}
