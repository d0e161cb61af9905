/** Drops the thinking that some servers leave before the answer. A tag inside the answer is the answer's own. */
export function stripThinking(text: string): string {
  const opened = /^(?:\s*<think>[\s\S]*?(?:<\/think>|$))+/;
  // Some chat templates put the opening tag in the prompt, so only the closing one comes back.
  const closedOnly = /^(?:(?!<think>)[\s\S])*?(?:^|\n)<\/think>|^(?:(?!<think>)[\s\S])*?<\/think>(?=\n)/;
  return text.replace(opened.test(text) ? opened : closedOnly, '').trim();
}
