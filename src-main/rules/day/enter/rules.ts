import { LIMITS } from '../../../../src-shared/limits.ts';
import type { Night } from '../../../../src-shared/night.ts';
import { Refusal } from '../../../../src-shared/refusal.ts';
import { statOf } from '../../../../src-shared/stats.ts';
import { clockAt, counted, listed, named, valueText } from '../../../../src-shared/text.ts';
import { checkLimits, checkProfile, checkRulings, rowsOf } from '../../engine/house-rules.ts';
import { marchOnly, nightOnly } from '../../engine/march.ts';
import { fits } from '../../engine/stats-schema.ts';
import { filesIn, idsIn } from '../../systems.ts';
import { isSame, changesBetween } from '../changes.ts';
import { choicesOf, withChoice, withChoices, type Day } from '../day.ts';
import { ownerOf, withoutMarchAnswers } from '../plans.ts';
import type { PlayedDay } from '../played-day.ts';

/** What the GM enters about the rules in force. */

export type HouseRules = Pick<Night, 'rulings' | 'profile'>;

/** Stores only what differs from the rules' own. An extra's are kept under its id, and follow it to any system. */
export function enterHouseRules({ day, rules, night }: PlayedDay, { rulings, profile }: HouseRules): Day {
  const checked = checkRulings(rules, rulings);
  checkProfile(rules, profile);
  const tables = rules.tables.map((table) => {
    checkLimits(table, profile, night.profile);
    const rows = rowsOf(table, profile);
    const isUsual =
      rows.length === table.rows.length &&
      rows.every((row, place) => changesBetween(row, table.rows[place], 1).length === 0);
    return { path: ['profiles', ownerOf(table.id, rules.id), table.id], value: isUsual ? undefined : rows };
  });
  const settled = rules.rulings.map(({ key }) => ({
    path: ['rulings', ownerOf(key, rules.id), key],
    value: checked[key],
  }));
  return [...settled, ...tables].reduce((day, { path, value }) => withChoice(day, path, value), day);
}

export function enterExtra(day: Day, id: string, on: boolean): Day {
  const { extras = [] } = choicesOf(day);
  if (on === extras.includes(id)) return day;
  if (on && extras.length >= LIMITS.extras)
    throw new Refusal('bad-input', `At most ${LIMITS.extras} extras can be played at once.`);
  return withChoices(day, { extras: on ? [...extras, id] : extras.filter((other) => other !== id) });
}

/** Null plays by none. The day's dice and answers were for the old rules. */
export function enterTravel(day: Day, id: string | null): Day {
  if ((choicesOf(day).travel ?? null) === id) return day;
  return withChoices(
    { ...withoutMarchAnswers(day), dice: nightOnly(day.dice), overrides: nightOnly(day.overrides) },
    { travel: id ?? undefined, ...(id === null && { today: undefined }) },
  );
}

function unusedTracks(before: PlayedDay, after: PlayedDay): string[] {
  const unused = before.rules.stats.filter(
    (stat) => (stat.track || stat.eases) && !after.rules.stats.some(({ key }) => key === stat.key),
  );
  return unused.flatMap((stat) => {
    const bearers = before.current.party.filter(
      (member) => member.status !== 'dead' && statOf(member, stat) !== stat.usually,
    );
    return bearers.length > 0
      ? `${stat.label} stays on the sheets of ${named(bearers)}, but these rules do not use it.`
      : [];
  });
}

/** A sheet's figure that the new rules have no room for, as when they lower a track's limit. */
function unfitStats(before: PlayedDay, after: PlayedDay): string[] {
  return after.rules.stats.flatMap((stat) => {
    const misfits = after.current.party.filter(
      (member) =>
        member.status !== 'dead' &&
        !fits(member, stat) &&
        before.rules.stats.every((it) => it.key !== stat.key || fits(member, it)),
    );
    return misfits.length > 0
      ? `${stat.label} of ${named(misfits)} does not fit these rules, and counts as the nearest that does.`
      : [];
  });
}

const partyTracksOf = ({ night }: PlayedDay) =>
  filesIn(night).flatMap(({ declared }) =>
    [...declared.tracks.values()].flatMap(({ stat, value }) => (value.own ? [] : stat)),
  );

function unusedPartyTracks(before: PlayedDay, after: PlayedDay): string[] {
  const used = partyTracksOf(after).map(({ key }) => key);
  return partyTracksOf(before)
    .filter(({ key, usually }) => !used.includes(key) && (before.night.tracks[key] ?? usually) !== usually)
    .map(({ label }) => `The party’s ${label} is kept, but these rules do not use it.`);
}

function changedHouseRules(before: PlayedDay, after: PlayedDay): string[] {
  const [was, now] = [before.night, after.night];
  const inPlay = (key: string) =>
    key.includes(':') ? idsIn(now).some((id) => key.startsWith(`${id}:`)) : now.system === was.system;
  const rulings = before.rules.rulings.filter(
    ({ key, usually }) => (was.rulings[key] ?? usually) !== usually,
  );
  const tables = before.rules.tables.filter(({ id }) => id in was.profile);
  const waiting = [
    ...rulings.filter(({ key }) => !inPlay(key)).map(({ label }) => label),
    ...tables.filter(({ id }) => !inPlay(id)).map(({ title }) => title),
  ];
  return [
    ...rulings
      .filter(({ key }) => inPlay(key) && now.rulings[key] !== was.rulings[key])
      .map(
        ({ key, label, control }) =>
          `Your ruling on “${label}” (${valueText(control, was.rulings[key] ?? null)}) is dropped.`,
      ),
    ...tables
      .filter(({ id }) => inPlay(id) && !isSame(now.profile[id], was.profile[id]))
      .map(
        ({ id, title }) =>
          `Your changes to the table “${title}” are ${id in now.profile ? 'replaced' : 'dropped'}.`,
      ),
    ...(waiting.length > 0
      ? [
          `Your house rules for ${listed(waiting.map((it) => `“${it}”`))} stop counting. They are kept, in case you change back.`,
        ]
      : []),
  ];
}

/** What a change of rules would cost, a sentence for each thing. */
export function costsOf(before: PlayedDay, after: PlayedDay): string[] {
  const [was, now] = [before.choices.night, after.choices.night];
  const drops = (of: typeof nightOnly) => {
    const has = ({ day }: PlayedDay) => Object.keys(of({ ...day.dice, ...day.overrides })).length > 0;
    return has(before) && !has(after);
  };
  const sameNight = was.hours === now.hours && was.start === now.start && was.shifts === now.shifts;
  return [
    ...(drops(marchOnly) ? ['The day’s dice are dropped.'] : []),
    ...(drops(nightOnly) ? ['Tonight’s dice are dropped. Wounds, notes and the place stay.'] : []),
    ...(sameNight
      ? []
      : [
          `The night becomes ${now.hours} hours from ${clockAt(1, now)}, in ${counted(now.shifts, 'watch', 'watches')}.`,
        ]),
    ...(after.rules.travel?.mismatches.filter((it) => !before.rules.travel?.mismatches.includes(it)) ?? []),
    ...unusedTracks(before, after),
    ...unusedPartyTracks(before, after),
    ...unfitStats(before, after),
    ...changedHouseRules(before, after),
  ];
}
