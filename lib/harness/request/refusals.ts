import type { Phrase } from '@/lib/core/language';
import { anyOf, bare, commandStart, instructionOf, makes, makesZh, paper, paperZh } from './instruction';
import { clausesOf, mainObject } from './main-object';
import { anyFormat } from './read-formats';
import { asksPicture, picture, pictureZh } from './read-open-work';

export interface Refusal {
  /** Completes "Octavo cannot …" and "Octavo 不能……". */
  what: Phrase;
  kind: 'picture' | 'action';
}

// Each pattern opens a clause, so that "book review" and a guide to paying invoices are no actions.
const actions: [Phrase, RegExp][] = [
  [
    { en: 'send messages', zh: '发送消息' },
    anyOf(
      '^send (?!me\\b|us\\b|off\\b)|^forward (?:this|it|the|my)\\b|^e-?mail (?!(?:to|for|about|on|from) |\\w+ing )\\w+ (?:the|this|my)\\b|^(?:e-?mail|text|message) (?:this|it|that|them|him|her|my|the|everyone)\\b|^(?:post|tweet) (?:this|it)\\b',
      '^(?:给[^，。]{1,12})?群?发送?一?[封条个]?(?:邮件|短信|消息|微信)|^(?:把[^，。]{1,20})?(?:发送?|转发)[给到](?!我)',
    ),
  ],
  [
    { en: 'make bookings', zh: '预订' },
    anyOf(
      '^(?:book|reserve) (?:me|us|an?|the|my|two|\\d+|flights?|tickets?)\\b',
      '^(?:给我)?(?:预[订定约]|订)[^，。]{0,20}(?:票|酒店|会议室|餐厅?|房间?|位子|座位|外卖)$',
    ),
  ],
  [
    { en: 'buy or pay for things', zh: '购物或付款' },
    anyOf(
      '^(?:buy|purchase) (?:me|us|an?|the|some|\\d+)\\b|^order (?:me|us|an?|some|lunch|\\d+)\\b|^pay (?:the|my|our|this)\\b|^(?:pay|transfer|wire) [$€£¥]?\\d',
      '^(?:购?买|下单)[一两几\\d]|^(?:支付|付|缴)(?:一下|这|\\d)|^(?:给[^，。]{1,12})?(?:转账|付款|打款)(?:$|给| ?\\d)',
    ),
  ],
  [
    { en: 'make calls', zh: '打电话' },
    anyOf('^(?:call|phone|ring|dial) (?:my|the|our|him|her|them|\\+?\\d)', '^(?:给[^，。]{1,12})?[拨打]个?电话'),
  ],
  [
    { en: 'print on paper', zh: '打印纸质文件' },
    anyOf(
      '^print (?:out|this|it|that|the|\\w+ copies)\\b',
      '^(?:把[^，。]{1,20})?打印(?:出来|一下|这|[两三四五\\d]+份)',
    ),
  ],
  [
    { en: 'set reminders or calendar events', zh: '设置提醒或日程' },
    anyOf(
      '^remind me (?:to|at|in|on|tomorrow|about)\\b|^set(?: up)? a reminder\\b|^(?:set|create|add)(?: up)? an? (?:alarm|timer|calendar (?:event|invite))(?: (?:for|to|at)\\b|$)|^schedule (?:an?|the|my) (?:\\w+ )?(?:meeting|call|interview)\\b|^(?:add|put) .{1,60} (?:to|in|on) my calendar',
      '^[^，。]{0,12}提醒我|^[设定]置?一?个?[^，。]{0,12}(?:闹钟|提醒)$|(?:加到|加入|添加到)我?的?日[历程]',
    ),
  ],
  [
    { en: 'browse or search the web', zh: '上网浏览或搜索' },
    anyOf(
      '^(?:search|browse|check) (?:on )?(?:the (?:web|internet)|online|google)\\b|^google (?:it|the|for|how|what)\\b|^(?:search|look up|find) .{1,60} (?:online|on the (?:web|internet))$|^(?:open|visit|go to|browse|scrape) (?:https?\\b|www\\b|th(?:e|is) (?:website|link|url))',
      '^(?:[上联]网|[在去]?网上|用?(?:百度|谷歌))(?:搜|查|找|一下)|^(?:打开|访问|浏览|爬取)[^，。]{0,10}(?:网[页站址]|链接|http)',
    ),
  ],
  [
    { en: 'make video or audio', zh: '制作视频或音频' },
    anyOf(
      '^(?:make|create|generate|produce|record|edit)(?: me)? (?:an?|this|the) (?:[\\w-]+ ){0,2}(?:video|animation|podcast|voice-?over|audio(?: file| clip)?|mp[34])(?: (?:of|about|for|on|from|showing)\\b|$)|^read .{1,30} (?:aloud|out loud)',
      '^(?:制作|生成|做|录制?|剪辑?)[^，。]{0,20}(?:视频|动画|音频|配音|语音)$|转[成为](?:语音|音频|视频)$',
    ),
  ],
  [
    { en: 'run programs', zh: '运行程序' },
    anyOf(
      '^(?:run|execute) (?:this|the|my|an?) (?:\\w+ ){0,2}(?:script|program|code|command|macro|tests)\\b|^(?:install|deploy|restart|reboot) (?:the|my|this)\\b',
      '^(?:运行|执行|跑)[^，。]{0,14}(?:脚本|程序|代码|命令)$|^重启(?:一下)?(?:服务器?|电脑)',
    ),
  ],
];

const asksForFile = anyOf(
  `${commandStart}(?:${makes}|give me|need|want)\\b[^,.]{0,60}\\b(?:${paper}|summary|plan|guide|list|table|script|itinerary|checklist|one-pager|flyer|brochure)s?\\b`,
  `${commandStart}(?:write|draft|compose|summari[sz]e|convert|translate|export|save)\\b`,
  `${makesZh}[^，。]{0,30}(?:${paperZh}|总结|计划|指南|表格?|清单|脚本|文案)|写一?[份篇封个]|起草|总结一下|整理成|保存|导出`,
  `(?:\\b(?:as|to|into|in) (?:an? )?|[成为到进入] ?)${anyFormat}`,
);
// 购买电脑的申请 and "Install the VPN: instructions" are titles of documents.
const isTitle = anyOf(
  `的[^的，。]{0,6}(?:${paperZh}|申请|请示|规[范定]|话术|流程|步骤|方法|技巧|礼仪|指南|教程|说明|注意事项)$`,
  '[:：–—][^.]{0,60}\\b(?:instructions|guide|agenda|comparison|checklist|script|template|steps|tips|essay|proposal|policy)\\b|\\b(?:vs|versus)\\b',
);
const pictureObject = anyOf(`\\b${picture}$`, `${pictureZh}$`);

/** What the whole point of a request is, when Octavo cannot do that by itself. */
export function beyondReach(wording: string): Refusal | null {
  if (asksForFile.test(instructionOf(wording))) return null;
  const opening = wording.slice(0, 400).trim();
  const first = clausesOf(opening).map(bare).find(Boolean) ?? '';
  const what = actions.find(([, words]) => words.test(first))?.[0];
  if (what) return isTitle.test(first) || isTitle.test(opening) ? null : { what, kind: 'action' };
  const isObject = pictureObject.test(mainObject(first)) || /^(?:draw|paint|design|画|绘制|设计)/i.test(first);
  return isObject && asksPicture(first) ? { what: { en: 'make pictures', zh: '生成图片' }, kind: 'picture' } : null;
}
