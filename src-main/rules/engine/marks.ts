import type { Mark } from '../../../src-shared/summary.ts';
import { signed } from '../../../src-shared/text.ts';

export const good = (text: string): Mark => ({ text, tone: 'boon' });
export const bad = (text: string): Mark => ({ text, tone: 'bane' });
export const plain = (text: string): Mark => ({ text, tone: 'plain' });

/** "+2 HP" in the colour of its sign. */
export const swing = (amount: number, unit = ''): Mark =>
  (amount > 0 ? good : amount < 0 ? bad : plain)(`${signed(amount)} ${unit}`.trim());

/** A named number that adds to a roll. */
export type Modifier = { why: string; amount: number };

export const totalOf = (modifiers: readonly Modifier[]) =>
  modifiers.reduce((sum, { amount }) => sum + amount, 0);

/** "snow −2", "elf scout +2". */
export const spelledOut = (modifiers: readonly Modifier[]) =>
  modifiers.filter(({ amount }) => amount !== 0).map(({ why, amount }) => `${why} ${signed(amount)}`);
