import { tooDeep } from './beyond-limit';
import { nestingLimits } from './limits';

/** Takes the text, since parsing millions of open brackets can itself use up the heap. It need not be valid JSON. */
export function refuseDeepJson(json: string, name: string): void {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > nestingLimits.json) {
      throw tooDeep(name, nestingLimits.json, 'lists or objects', 'Send a flatter value');
    }
  }
}
