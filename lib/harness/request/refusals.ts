import { mainObject } from './main-object';

// Each pattern is tied to what the request is for, so that a guide to photographs is no picture.
const beyondOctavo: { what: string; request?: RegExp; object?: RegExp }[] = [
  {
    what: 'send messages',
    request: /^(?:please )?(?:send|e-?mail) (?:this|it|an? (?:e-?mail|message))\b|^(?:请|帮我)*发送?一?封?邮件/i,
  },
  { what: 'make pictures', object: /\b(?:image|picture|photo|logo|video)$|(?:图片|海报|照片|插画)$/i },
];

/** What the request plainly asks for and Octavo cannot do, or null. */
export function beyondReach(wording: string): string | null {
  return (
    beyondOctavo.find(({ request, object }) => request?.test(wording) || object?.test(mainObject(wording)))?.what ??
    null
  );
}
