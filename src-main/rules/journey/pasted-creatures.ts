import type { Creature } from '../../../src-shared/journey.ts';
import { LIMITS } from '../../../src-shared/limits.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import { sum } from '../engine/dice.ts';

/** Reads an encounter table copied from a book, a spreadsheet or Markdown: a creature on each line. */

const BAR = '\t';
const RULED_LINE = /^[\s:=_-]*$/;
const HEADING =
  /^#+ |^(\d*d(\d+|%)|roll|die|dice|#|name|creatures?|encounters?)([\t,;]|$)|^\d*d\d+ (encounters?|creatures?|results?)$/i;
const DICE = /\b([2-4])d(\d\d?)\b/i;
/** "3", "3." or "3–5", and not the start of "2d6 wolves". */
const FACES = /^(\d{1,3})(?: ?[-‐‑–—−] ?(\d{1,3}))?( ?[.):,;\t]\s*| [-–—] | )(?=\S)/;
const ANIMAL = /( ?[([](natural )?animal[)\]]|[\t,;] ?((natural )?animal|natural|yes|y|true|x)| ?\*)$/i;
const NO_ANIMAL = /[\t,;] ?(no|n|false)?$/i;

interface Line {
  text: string;
  number: number;
}

interface Row extends Line {
  from: number;
  to: number;
  /** The number is set off from the name, so it cannot be how many there are. */
  setOff: boolean;
}

/** A Markdown row's cells become tab-separated, like a spreadsheet's, and lose their emphasis. */
const tidy = (line: string) =>
  line
    .replace(/[\u200b\u00ad]/g, '')
    .replace(/[^\S\t]+/g, ' ')
    .replace(/^\s*[-*•] /, '')
    .split(/\t|(?<!\\)\|/)
    .map((cell) =>
      cell
        .replace(/(\*\*?)(?=\S)([^*]+)\1/g, '$2')
        .replaceAll('\\|', '|')
        .trim(),
    )
    .filter(Boolean)
    .join(BAR);

/** On percentile dice, 00 is a hundred. */
const face = (digits: string) => (digits === '00' ? 100 : Number(digits));

function asRow({ text, number }: Line): Row | null {
  const [faces, from = '', to = from, gap] = FACES.exec(text) ?? [];
  if (!faces) return null;
  return { text: text.slice(faces.length), number, from: face(from), to: face(to), setOff: gap !== ' ' };
}

/** The lines as a die's rows, if that is what their numbers are. In a plain list, "3 wolves" is three wolves. */
function rowsOf(lines: Line[], surely: boolean): Row[] | null {
  const rows = lines.map(asRow);
  if (!rows.every((row) => row !== null)) return null;
  const inRun = rows.every(({ from }, index) => from === (rows[index - 1]?.to ?? from - 1) + 1);
  const long = rows.length > 2 || rows[0]?.from === 1;
  return surely || (inRun && long) || rows.every(({ setOff }) => setOff) ? rows : null;
}

/** How many ways each total can come up, by total. */
function waysOf(count: number, sides: number): number[] {
  if (count === 0) return [1];
  const fewer = waysOf(count - 1, sides);
  return Array.from({ length: count * sides + 1 }, (_, total) =>
    sum(fewer.slice(Math.max(0, total - sides), total)),
  );
}

const refusal = ({ number }: Line, cause: string) => new Refusal('bad-input', `Line ${number}: ${cause}.`);

/** A table under a heading such as "2d6" keeps its odds: each total takes a face for every way to roll it. */
function weigher(headings: Line[]): (row: Row) => number {
  const [dice, count, sides] = headings.map(({ text }) => DICE.exec(text)).findLast(Boolean) ?? [];
  const ways = dice ? waysOf(Number(count), Number(sides)) : null;
  return (row) => {
    const { from, to } = row;
    if (to < from) throw refusal(row, `${from}–${to} runs backwards`);
    if (ways && !(ways[from] && ways[to]))
      throw refusal(row, `${dice} cannot come to ${ways[from] ? to : from}`);
    const weight = ways ? sum(ways.slice(from, to + 1)) : to - from + 1;
    if (weight > LIMITS.dieSides) throw refusal(row, `a creature can take at most ${LIMITS.dieSides} faces`);
    return weight;
  };
}

function creatureOn(line: Line, weight: number): Creature {
  const { text } = line;
  const name = text.replace(ANIMAL, '').replace(NO_ANIMAL, '').replaceAll(BAR, ', ').trim();
  if (name === '') throw refusal(line, 'the creature has no name');
  if (name.length > LIMITS.nameLength)
    throw refusal(line, `the name is longer than ${LIMITS.nameLength} characters`);
  return { name, animal: ANIMAL.test(text), weight };
}

export function readCreatures(pasted: string): Creature[] {
  const lines = pasted
    .split(/\r\n?|\n/)
    .map((line, index) => ({ text: tidy(line), number: index + 1 }))
    .filter(({ text }) => !RULED_LINE.test(text));
  const start = lines.findIndex(({ text }) => !HEADING.test(text));
  if (start < 0) throw new Refusal('bad-input', 'There is no creature in that text. Put one on each line.');

  // A title can be any words, so it is known only by the die's rows that follow it.
  const first = lines.findIndex(({ text }) => FACES.test(text));
  const [above, below] = [lines.slice(0, first), lines.slice(first)];
  const headed = above.some(
    ({ text }) => /\b\d*d(\d+|%)|^(roll|die|dice)\b/i.test(text) && HEADING.test(text),
  );
  const titled = first - start <= 1 && (first === start || headed || below.length > 2);
  const rows = first >= 0 && (headed || titled) ? rowsOf(below, headed) : null;
  if (!rows) return lines.slice(start).map((line) => creatureOn(line, 1));
  const weightOf = weigher(above);
  return rows.map((row) => creatureOn(row, weightOf(row)));
}
