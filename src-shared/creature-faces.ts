import type { Creature, EncounterTable } from './journey.ts';

export interface Faces {
  creature: Creature;
  from: number;
  /** One less than `from` for a creature that cannot come up. */
  to: number;
}

/** Each creature with its faces of the table's die. */
export function numberedFaces({ creatures }: EncounterTable): Faces[] {
  let to = 0;
  return creatures.map((creature) => ({ creature, from: to + 1, to: (to += creature.weight) }));
}

/** "3", "3–5", or "–". */
export const facesText = ({ from, to }: Faces) =>
  to < from ? '–' : to === from ? `${from}` : `${from}–${to}`;
