import { expect, it } from 'vitest';
import { beyondReach } from '@/lib/harness/request/refusals';

it.each([
  ['Design a logo for my bakery', 'picture', 'make pictures'],
  ['帮我生成一张年会海报', 'picture', 'make pictures'],
  ['给张三发邮件说会议取消', 'action', 'send messages'],
  ['Book me a flight to Shanghai tomorrow', 'action', 'make bookings'],
  ['Pay the electricity bill', 'action', 'buy or pay for things'],
  ['帮我打电话给李经理', 'action', 'make calls'],
  ['Print 20 copies of the agenda', 'action', 'print on paper'],
  ['明天早上九点提醒我开会', 'action', 'set reminders or calendar events'],
  ['Search the web for the latest exchange rate', 'action', 'browse or search the web'],
  ['做一个产品宣传视频', 'action', 'make video or audio'],
  ['Run this script', 'action', 'run programs'],
])('refuses "%s"', (wording, kind, en) => expect(beyondReach(wording)).toMatchObject({ kind, what: { en } }));

it.each([
  'Book review of Dune, 500 words',
  'Write an email to the team and send it',
  'Send me a template for a resignation letter',
  'Install the VPN: step-by-step instructions for staff',
  'Create a reminder for staff to submit timesheets',
  'Print this to PDF',
  '写一个宣传视频脚本',
  '发给全体员工的放假通知',
  '购买3台电脑的申请',
  '给客户打电话的话术',
  '生成一张猫的图片，插入到Word文档里',
])('does not refuse "%s"', (wording) => expect(beyondReach(wording)).toBeNull());
