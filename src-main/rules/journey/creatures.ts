import { numberedFaces } from '../../../src-shared/creature-faces.ts';
import type { Creature, EncounterTable } from '../../../src-shared/journey.ts';
import { sum } from '../engine/dice.ts';

const beast = (name: string, weight = 1): Creature => ({ name, animal: true, weight });
const other = (name: string, weight = 1): Creature => ({ name, animal: false, weight });
const table = (id: string, name: string, ...creatures: Creature[]): EncounterTable => ({
  id,
  name,
  creatures,
});

/** Emberwatch's own, and plain enough for any setting. Each is a d8. */
export const USUAL_TABLES = [
  table(
    'forest',
    'Forest',
    beast('Wolves', 2),
    beast('A bear'),
    beast('Wild boar'),
    other('Outlaws', 2),
    other('Goblins'),
    other('A lost charcoal burner'),
  ),
  table(
    'hills',
    'Hills',
    beast('Wolves', 3),
    beast('A wildcat'),
    other('Bandits', 2),
    other('An ogre'),
    other('A shepherd after strays'),
  ),
  table(
    'plains',
    'Plains',
    beast('Wild dogs', 2),
    beast('Wild horses'),
    beast('A lion'),
    other('Mounted raiders', 2),
    other('Pedlars'),
    other('Deserters'),
  ),
  table(
    'mountains',
    'Mountains',
    beast('A cave bear'),
    beast('A mountain cat', 2),
    beast('Wild goats'),
    other('Orcs', 2),
    other('A troll'),
    other('Prospectors'),
  ),
  table(
    'marsh',
    'Marsh',
    beast('A crocodile'),
    beast('Marsh adders', 2),
    other('Lizard folk', 2),
    other('Wandering lights'),
    other('The drowned dead'),
    other('Eel catchers'),
  ),
  table(
    'desert',
    'Desert',
    beast('Jackals', 2),
    beast('Scorpions', 2),
    other('Nomads', 2),
    other('Tomb robbers'),
    other('Ghouls'),
  ),
  table(
    'coast',
    'Coast',
    beast('Seals'),
    beast('Shore crabs', 2),
    other('Smugglers', 2),
    other('Wreckers'),
    other('A castaway'),
    other('A sea hag'),
  ),
];

export const sidesOf = ({ creatures }: EncounterTable) => sum(creatures.map(({ weight }) => weight));

/** The creatures that can come up, each with its faces of the table's die. */
export const facesOf = (table: EncounterTable) => numberedFaces(table).filter(({ from, to }) => from <= to);

/** `chance` is in [0, 1). An empty table gives nothing. */
export const creatureAt = (table: EncounterTable, chance: number): Creature | undefined =>
  facesOf(table).find(({ to }) => chance * sidesOf(table) < to)?.creature;
