/** What the GM can type into a die. */
export type Typed =
  | { kind: 'face'; face: number | null }
  /** "=7": for this die's group. */
  | { kind: 'total'; total: number }
  /** "+3" or "-2": for the whole roll. */
  | { kind: 'net'; total: number };

export const OUTCOME_KEYS: Record<string, string> = { p: 'pass', f: 'fail', x: 'fumble' };

/** A whole number with or without its sign, or null. */
export function readNumber(text: string): number | null {
  const plain = text.replace(/\s/g, '').replace(/[−–]/, '-');
  return /^[+-]?\d{1,6}$/.test(plain) ? Number(plain) : null;
}

/** Null for what is no entry at all. */
export function readTyping(typed: string, sides: number): Typed | null {
  const text = typed.trim();
  if (text === '') return { kind: 'face', face: null };
  const number = readNumber(text.replace(/^=/, ''));
  if (number === null) return null;
  if (text.startsWith('=')) return { kind: 'total', total: number };
  if (/^\D/.test(text)) return { kind: 'net', total: number };
  // Real dice show their highest face as zeros.
  const zeros = (sides === 10 && text === '0') || (sides === 100 && text === '00');
  return { kind: 'face', face: zeros ? sides : number };
}

/** Whether no further digit could follow, so that the face needs no Enter. */
export function isWholeFace(text: string, sides: number): boolean {
  if (!/^\d+$/.test(text)) return false;
  if (text === '0') return sides <= 10;
  return text.startsWith('0') || Number(text) * 10 > sides;
}
