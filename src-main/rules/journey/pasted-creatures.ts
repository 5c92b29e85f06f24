import type { Creature } from '../../../src-shared/journey.ts';
import { LIMITS } from '../../../src-shared/limits.ts';
import { Refusal } from '../../../src-shared/refusal.ts';

/** Reads an encounter table copied from a book, a spreadsheet or Markdown: a creature on each line. */

const BAR = '\t';
const RULED_LINE = /^[\s:=_-]*$/;
const HEADING =
  /^(\d*d(\d+|%)|roll|die|dice|#|name|creature)(\t|$)|^\d*d\d+ (encounters?|creatures?|results?)$/i;
/** "3", "3." or "3–5", and not the start of "2d6 wolves". */
const FACES = /^(\d{1,3})(?: ?[-–—] ?(\d{1,3}))?[.):,]?\s+(?=\S)/;
const ANIMAL = /(\s?[([](natural )?animal[)\]]|[\t,;] ?((natural )?animal|natural|yes|y|true|x)|\s?\*)$/i;
const NO_ANIMAL = /[\t,;] ?(no|n|false)$/i;

/** A Markdown row's cells become tab-separated, like a spreadsheet's. */
const tidy = (line: string) =>
  (line.trimStart().startsWith('|') ? line.replaceAll('|', BAR) : line.replace(/^\s*[-*•] /, ''))
    .split(BAR)
    .map((cell) => cell.trim())
    .filter(Boolean)
    .join(BAR);

export function readCreatures(text: string): Creature[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: tidy(line), number: index + 1 }))
    .filter(({ line }) => !RULED_LINE.test(line))
    .filter(({ line }, index) => index > 0 || !HEADING.test(line));
  if (lines.length === 0)
    throw new Refusal('bad-input', 'There is no creature in that text. Put one on each line.');

  // In a list that is not numbered throughout, "3 wolves" is three wolves.
  const numbered = lines.every(({ line }) => FACES.test(line));
  return lines.map(({ line, number }) => {
    const refuse = (cause: string) => new Refusal('bad-input', `Line ${number}: ${cause}.`);
    const [faces = '', from = '1', to = from] = (numbered && FACES.exec(line)) || [];
    // On percentile dice, 00 is a hundred.
    const face = (digits: string) => (digits === '00' ? 100 : Number(digits));
    const weight = face(to) - face(from) + 1;
    if (weight < 1 || weight > LIMITS.dieSides)
      throw refuse(`${from}–${to} is not a range of 1 to ${LIMITS.dieSides} faces`);

    const rest = line.slice(faces.length);
    const name = rest.replace(ANIMAL, '').replace(NO_ANIMAL, '').replaceAll(BAR, ', ').trim();
    if (name === '') throw refuse('the creature has no name');
    if (name.length > LIMITS.nameLength)
      throw refuse(`the name is longer than ${LIMITS.nameLength} characters`);
    return { name, animal: ANIMAL.test(rest), weight };
  });
}
