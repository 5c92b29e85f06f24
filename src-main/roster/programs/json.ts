import type { Roster } from '../../../src-shared/roster.ts';
import { checkLimit } from '../limits.ts';
import type { Muster } from '../muster.ts';
import { damaged, unknownFormat } from '../unknown-format.ts';
import { Datum } from './datum.ts';
import { readDndBeyond } from './dnd-beyond.ts';
import { readFoundry } from './foundry.ts';
import { readImprovedInitiative } from './improved-initiative.ts';
import { readOwnExport } from './own-export.ts';
import { readShadowdarklings } from './shadowdarklings.ts';

/** Each adds the members of a file that it recognises, and returns the format's name. */
const READERS: ((root: Datum, muster: Muster) => string | undefined)[] = [
  readOwnExport,
  readFoundry,
  readDndBeyond,
  readShadowdarklings,
  readImprovedInitiative,
];

export function readJson(text: string, muster: Muster): Roster {
  checkDepth(text);
  const root = new Datum(parse(text), '', (path, cause) => muster.warn(path, cause));
  if (Array.isArray(root.value)) checkLimit('members', root.value.length);
  for (const read of READERS) {
    const format = read(root, muster);
    if (format) return muster.roster(format);
  }
  throw unknownFormat('is JSON, but holds no characters in a layout that Emberwatch knows');
}

function parse(text: string): unknown {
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
