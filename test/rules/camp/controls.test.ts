import { describe, expect, test } from 'vitest';
import { chanceOf } from '../../../src-main/rules/engine/dice.ts';
import { choose } from '../../../src-main/rules/engine/entries.ts';
import { schemaOf } from '../../../src-main/rules/engine/choices.ts';
import { play } from '../../../src-main/rules/engine/play.ts';
import { readNight } from '../../../src-main/rules/resolve.ts';
import { systemFor } from '../../../src-main/rules/systems.ts';
import { watch } from '../../support/tonight.ts';

const CLICKS = 300;

const party = [
  { id: 'ash', level: 3, hp: 4, maxHp: 20, traits: ['ranger'], gear: ['tinderbox', 'instrument'] },
  { id: 'bryn', hp: 0, maxHp: 9, exhaustion: 2, proficiencies: { cooking: 12, music: 9, healing: 14 } },
  { id: 'fen', kind: 'hireling', state: { campfireAbility: 'Mends a blade' } },
  { id: 'mule', kind: 'animal' },
];

/** Something that the control can hold, picked by a number in [0, 1). */
function valueFor(control, chance) {
  const pick = (values) => values[Math.floor(chance * values.length)];
  const options = control.options?.map(({ value }) => value);
  if (control.kind === 'flag') return chance < 0.6;
  if (control.kind === 'number')
    return pick([control.min, control.min + 1, control.max].map((n) => Math.min(n, control.max)));
  if (control.kind === 'select') return pick(control.none === undefined ? options : [null, ...options]);
  if (control.kind === 'multi') return options.filter((option) => chanceOf(chance, option) < 0.5);
  return control.kind === 'text' ? 'Wolves' : null;
}

describe.each(['camping-score', 'campfire-rest', 'rest-and-recovery'])('%s', (id) => {
  test(`still plays after each of ${CLICKS} clicks, and every control can hold what it shows`, () => {
    const system = systemFor(id);
    const evening = { system: id, party, weather: { cold: true }, watches: [watch(0, 4, 'fen')] };
    let plan = system.firstPlan;
    for (let click = 0; click < CLICKS; click++) {
      const night = readNight({ ...evening, plan, seed: click });
      const played = play(system, night, { rolls: () => true, assume: true });
      expect(played.resolution).not.toBeNull();

      const choices = [...played.scribe.choices.values()];
      const misfits = choices.filter(({ control, value }) => !schemaOf(control).safeParse(value).success);
      expect(misfits).toEqual([]);

      const { key, control } = choices[Math.floor(chanceOf('which', click) * choices.length)];
      const changed = choose(played, key, valueFor(control, chanceOf('value', click))).plan;
      // Now and then camp is broken, and the plan goes through JSON as it does in the store.
      plan = JSON.parse(JSON.stringify(click % 50 === 49 ? played.resolution.nextPlan : changed));
    }
  });
});
