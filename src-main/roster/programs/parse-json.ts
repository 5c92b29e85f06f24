import { checkLimit } from '../limits.ts';
import { damaged } from '../unknown-format.ts';

export function parseJson(text: string): unknown {
  checkDepth(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw damaged('is not valid JSON', error);
  }
}

function checkDepth(text: string): void {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') checkLimit('depth', ++depth);
    else if (character === '}' || character === ']') depth--;
  }
}
