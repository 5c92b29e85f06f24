import { capitalised } from '../../../src-shared/text.ts';
import { readCalling } from '../calling.ts';
import { eachAbility, type Findings, type Muster } from '../muster.ts';
import { quoted, sum } from '../words.ts';
import type { Datum } from './datum.ts';
import { dieIn } from './fifth-edition.ts';

// The backup's own index of characters goes stale, so the keys themselves are searched.
const CHARACTER_KEY = /^(ImprovedInitiative\.)?(PersistentCharacters|PlayerCharacters)\../;
const BACKUP_KEY = /^(ImprovedInitiative|Creatures)\./;
const STOCK_FOLDER = 'Sample Player Characters';

const statBlockOf = (character: Datum) =>
  character.at('StatBlock').given ? character.at('StatBlock') : character;
const isCharacter = (datum: Datum) => ['HP', 'Abilities'].every((key) => statBlockOf(datum).at(key).given);

export function readImprovedInitiative(root: Datum, muster: Muster): string | undefined {
  const { entries } = root;
  const stored = entries.filter(([key]) => CHARACTER_KEY.test(key)).flatMap(([, entry]) => decoded(entry));
  const characters = [...stored, ...root.oneOrMany.filter(isCharacter)];
  for (const character of characters) muster.add(character.path, findings(character));
  const isOurs = characters.length > 0 || entries.some(([key]) => BACKUP_KEY.test(key));
  return isOurs ? 'Improved Initiative' : undefined;
}

/** Old backups hold each character as JSON inside a string. */
function decoded(entry: Datum): Datum[] {
  if (typeof entry.value !== 'string') return [entry];
  try {
    return [entry.holding(JSON.parse(entry.value))];
  } catch {
    entry.complain('is not valid JSON, and was left out');
    return [];
  }
}

function findings(character: Datum): Findings {
  const block = statBlockOf(character);
  const folder = character.at('Path').text;
  const isPlayer = block.at('Player').value === 'player';
  const calling = readCalling(block.at('Type').text ?? '', 'description');
  const abilities = eachAbility((ability) => block.at(`Abilities.${capitalised(ability)}`).number);
  const maxHp = block.at('HP.Value').number;
  const hitDie = dieIn(block.at('HP.Notes').text);
  const survival = block.at('Skills').list.find((skill) => /^survival$/i.test(skill.at('Name').text ?? ''));
  const id = character.at('Id').text;
  const notes = [
    folder === STOCK_FOLDER
      ? 'One of the program’s sample characters.'
      : folder && `In the folder ${quoted(folder)}.`,
    !isPlayer && 'Not marked as a player character.',
    Object.values(abilities).every((score) => score === 10) && 'Every score is 10, the program’s default.',
  ];
  return {
    sheet: {
      name: character.at('Name').text ?? block.at('Name').text,
      ...calling,
      level: levelIn(block.at('Challenge').text, isPlayer) ?? calling.level,
      // A bare stat block has never been in a fight.
      hp: block === character ? maxHp : character.at('CurrentHP').number,
      maxHp,
      abilities,
      // "1d1" is what an untouched stat block says.
      hitDie: hitDie === 1 ? undefined : hitDie,
      survival: survival?.at('Modifier').number,
      sourceId: id && `improved-initiative:${id}`,
    },
    notes: notes.filter((note) => typeof note === 'string'),
    unlikely: folder === STOCK_FOLDER || !isPlayer || undefined,
  };
}

/** "3/2" is two classes for a player, but a monster's "1/2" is a fraction. */
function levelIn(challenge: string | undefined, isPlayer: boolean): number | undefined {
  const levels = challenge?.match(/\d+/g);
  return !levels || (!isPlayer && levels.length > 1) ? undefined : sum(levels.map(Number));
}
