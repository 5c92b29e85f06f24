import { choose } from '../../src-main/rules/engine/inputs.ts';
import { play } from '../../src-main/rules/engine/play.ts';
import { exactOddsOf } from '../../src-main/rules/odds/odds.ts';
import { readNight } from '../../src-main/rules/resolve.ts';
import { rulesOf } from '../../src-main/rules/systems.ts';

export const oddsFor = (json) => exactOddsOf(rulesOf(readNight(json)), readNight(json));

/** Every chance that is not nil, by a name such as "ash heals 3", "ash weary" or "encounter". */
export function chancesIn({ members, fireLasts, encounter, surprise }) {
  const chances = members.flatMap(({ id, healing, outcomes }) => [
    ...healing.map(({ amount, chance }) => [`${id} heals ${amount}`, chance]),
    ...outcomes.map(({ label, chance }) => [`${id} ${label}`, chance]),
  ]);
  const all = [...chances, ...Object.entries({ fireLasts, encounter, surprise })];
  return Object.fromEntries(all.filter(([, chance]) => chance > 0));
}

/** What came of a played night, named as in `chancesIn`. */
export function factsOf({ resolution, report }) {
  const { rest } = report.summary;
  const { result, outcomes } = resolution;
  const encounters = [result, ...(result.moreEncounters ?? [])];
  const party = {
    // A campfire that is only ticked has no wood to run out of, and so no odds.
    fireLasts: 'fireHours' in result && result.fireHours >= rest.hours,
    encounter: encounters.some(({ encounter }) => encounter === 'met'),
    surprise: encounters.some(({ surprised }) => surprised),
  };
  return [
    ...[...outcomes].flatMap(([id, { healed, marks }]) => [
      `${id} heals ${healed}`,
      ...marks.map(({ text }) => `${id} ${text}`),
    ]),
    ...Object.keys(party).filter((fact) => party[fact]),
  ];
}

/** The night after some edits, each choice made on a new play as it would be on the screen. */
export function withEdits(system, night, { choices, watches = night.watches }) {
  const chosen = (night, { key, value }) => ({ ...night, ...choose(play(system, night), key, value) });
  return { ...choices.reduce(chosen, night), watches };
}
