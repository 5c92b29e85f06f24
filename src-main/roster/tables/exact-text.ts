/** How our own CSV holds the GM's text, so that a spreadsheet does nothing with it and import gets it back. */
import { tidy } from '../words.ts';

// The start of a formula or a comment line, or the apostrophe that guards against those.
const NEEDS_GUARD = /^[=+\-@#/'＝＋－＠]/;

function fromJsonString(text: string): string | undefined {
  try {
    return text.startsWith('"') ? (JSON.parse(text) as string) : undefined;
  } catch {
    return undefined;
  }
}

export function writeExact(text: string): string {
  // Control characters and outer spaces do not survive a spreadsheet unless they are spelled out.
  if (/[\p{Cc}\p{Cs}]|^\s|\s$/u.test(text) || fromJsonString(text) !== undefined) return JSON.stringify(text);
  return NEEDS_GUARD.test(text) ? `'${text}` : text;
}

export const unguarded = (text: string) =>
  text.startsWith("'") && NEEDS_GUARD.test(text.slice(1)) ? text.slice(1) : text;

/** We never write a bare control character, so one that is there came from editing the file. */
export const readExact = (cell: string) =>
  fromJsonString(cell.trim()) ?? unguarded(/\p{Cc}/u.test(cell) ? tidy(cell) : cell.trim());
