/** Ancestry, class and level where people write them as one phrase: "Elf (Wood) Monk 2", "Fighter 3 / Thief 2". */
import { LIMITS } from '../../src-shared/limits.ts';
import { sum } from './words.ts';

const anyOf = (words: string) => `\\b(?:${words.split(/\s+/).join('|')})\\b`;

const ANCESTRIES = anyOf(`human elf dwarf halfling hobbit gnome orc tiefling dragonborn aasimar goliath drow
  duergar eladrin genasi goblin hobgoblin bugbear kobold tabaxi firbolg kenku lizardfolk tortle triton warforged
  changeling shifter aarakocra breggle grimalkin mossling woodgrue`);
const CLASS = new RegExp(
  anyOf(`fighter cleric thief rogue wizard magic.?user mage magician illusionist druid ranger paladin bard monk
  barbarian sorcerer warlock artificer assassin acrobat knight priest friar enchanter hunter witch necromancer`),
  'i',
);
const ANCESTRY = new RegExp(ANCESTRIES, 'i');
const UP_TO_ANCESTRY = new RegExp(`^.*${ANCESTRIES}(?: ?\\([^()]*\\))?`, 'i');
const LEVEL = /(?:\b(?:level|lvl|lv|l)\.? ?|\b)(\d{1,2})(?:st|nd|rd|th)?(?:[ -](?:level|lvl))?\b/gi;

export const namesClass = (text: string) => CLASS.test(text);
export const namesAncestry = (text: string) => ANCESTRY.test(text);

export interface Calling {
  ancestry?: string;
  class?: string;
  level?: number;
}

const trimmed = (text: string) =>
  text
    .replace(/\( ?\)/g, '')
    .replace(/ ?\/ ?/g, '/')
    .replace(/ +/g, ' ')
    .replace(/ ,/g, ',')
    .replace(/^[ ,/:–-]+|[ ,/:.–-]+$/g, '');

function calling(ancestry: string, characterClass: string, levels: number[]): Calling {
  return {
    ...(trimmed(ancestry) && { ancestry: trimmed(ancestry) }),
    ...(trimmed(characterClass) && { class: trimmed(characterClass) }),
    ...(levels.length > 0 && { level: sum(levels) }),
  };
}

/**
 * `holds` says what the phrase is known to hold. A class may be a bare "Elf", as in old-school games, and its
 * first words may be a subclass; in a description, whatever comes before the class is the ancestry.
 */
export function readCalling(phrase: string, holds: 'class' | 'description'): Calling {
  if (phrase.length > LIMITS.nameLength) return { class: phrase };
  const levels = [...phrase.matchAll(LEVEL)].map(([, level]) => Number(level));
  const words = trimmed(phrase.replace(LEVEL, ' '));
  const classAt = words.search(CLASS);
  const opening = classAt < 0 ? words : words.slice(0, classAt);
  const unknownAncestry = holds === 'description' && classAt >= 0 ? opening : '';
  const ancestry = UP_TO_ANCESTRY.exec(opening)?.[0] ?? unknownAncestry;
  if (holds === 'class' && ancestry === words) return calling('', words, levels);
  return calling(ancestry, words.slice(ancestry.length), levels);
}
