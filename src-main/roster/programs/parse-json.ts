import { checkLimit } from '../limits.ts';
import { damaged } from '../unknown-format.ts';

export function parseJson(text: string): unknown {
  checkSize(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw damaged('is not valid JSON', error);
  }
}

/** Counted ahead of the parser, which would take seconds and gigabytes over a file of empty objects. */
function checkSize(text: string): void {
  const outerEntries: number[] = [];
  let [entries, elements, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === ',') checkLimit('entries', ++entries);
    else if (character === '}' || character === ']') entries = outerEntries.pop() ?? 0;
    else if (character === '{' || character === '[') {
      checkLimit('depth', outerEntries.push(entries));
      checkLimit('elements', ++elements);
      entries = 1;
    }
  }
}
