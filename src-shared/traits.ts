import { TRAITS, type Trait } from './vocabulary.ts';

const anyWord = (words: string) => new RegExp(`\\b(${words.trim().replace(/\s+/g, '|')})s?\\b`, 'i');

// Old-school games have Elf, Dwarf and Halfling as classes, so both fields are searched for every trait.
const SIGNS: Record<Trait, RegExp> = {
  elf: anyWord('elf elven elves elvish eladrin drow'),
  dwarf: anyWord('dwarf dwarven dwarves duergar'),
  halfling: anyWord('halfling hobbit kender'),
  human: anyWord('human'),
  ranger: anyWord('ranger hunter'),
  caster: anyWord(`wizard mage magician magic.?user m-?u illusionist necromancer enchanter witch warlock
    sou?rcer[eo]r sorceress cleric priest priestess friar druid shaman bard artificer`),
};

/** The traits that an ancestry and a class suggest. The GM has the last word. */
export function suggestTraits(ancestry: string, characterClass: string): Trait[] {
  const castsAsElfClass = /^elf$/i.test(characterClass.trim());
  return TRAITS.filter(
    (trait) => SIGNS[trait].test(`${ancestry} ${characterClass}`) || (trait === 'caster' && castsAsElfClass),
  );
}
