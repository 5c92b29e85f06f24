import type { Night } from '../../../src-shared/night.ts';
import type { Summary } from '../../../src-shared/summary.ts';
import type { Player, Resolved } from '../engine/run-script.ts';
import { reckon, shortBy, type Reckoning } from '../journey/provisions.ts';
import { rulesInPlay, rulesOf, statsUnder } from '../systems.ts';
import { assemble, pinnedOver, ruleSetOf } from './assemble.ts';
import { choicesOf, withChoice, type Choices, type Day, type Surroundings } from './day.ts';
import { followingRules } from './enter/night.ts';
import { applyEvents } from './events.ts';
import { groundOf, legOf, provisionsOf, routeOf, tableIdAt } from './ground.ts';
import { afterMarch, endsLate, playMarch } from './march.ts';
import type { ResolvedDay } from './played-day.ts';

/** The course of a day: its events, the march, the rest and the stock. A campaign and the planner both go by it. */

/** The days that a rest lives on the party's stock. */
function daysOnStock({ stay, ownBoard }: Choices, { days }: Summary['rest']): number {
  const boarded = stay ? stay.board : days > 1 && !ownBoard;
  return boarded ? 0 : days;
}

/** An answer to a shortage holds until the shortage eases. Then they eat, or the GM is asked again. */
function withoutStaleAnswers(day: Day, { without = {} }: Choices, { shortages }: Reckoning): Day {
  return Object.entries(without)
    .filter(([staple, { short }]) => !shortages.some((it) => it.id === staple && shortBy(it) >= short))
    .reduce((day, [staple]) => withChoice(day, ['without', staple], undefined), day);
}

type Setting = Parameters<typeof assemble>[0];

/** The march, and then the rest from where that leaves the party. */
function playStages<P extends Resolved>(
  setting: Setting,
  play: Player<P>,
  marches = setting.choices.stay?.kind !== 'downtime',
): Pick<ResolvedDay<P>, 'march' | 'dusk' | 'night' | 'rest'> {
  const { choices, current, around, rules, stats } = setting;
  const atDawn = assemble(setting);
  if (!rules.travel || !marches)
    return { march: null, dusk: current, night: atDawn, rest: play(rulesOf(atDawn), atDawn) };

  const march = playMarch(
    rules.travel,
    choices,
    { ...atDawn, encounterTable: around.table ?? undefined },
    play,
  );
  const dusk = afterMarch(current, march, stats, around.tracksHp);
  const { dice } = march.played.record;
  const tableId = tableIdAt(choices, march.position.miles);
  const table =
    around.campTable ||
    (tableId !== choices.encounterTable && around.legTables?.[tableId ?? '']) ||
    around.table;
  const night: Night = {
    ...(dusk === current ? atDawn : assemble({ ...setting, current: dusk })),
    dice,
    encounterTable: (!choices.stay && table) || undefined,
    terrain: groundOf(choices, legOf(choices, march.position.miles) ?? routeOf(choices).at(-1)).terrain,
    tracks: { ...atDawn.tracks, ...march.played.resolution?.tracks },
    waterAtHand: atDawn.waterAtHand || provisionsOf(choices, march.position.miles).waterAtHand,
    late: choices.today?.late ?? endsLate(march, around.dusk),
  };
  const rest = play(rulesOf(night), night);
  // An hour's rest comes before the day is done, and a week's has no day on the road.
  if (!choices.stay && rest.span.days !== 1) return playStages(setting, play, false);
  Object.assign(dice, rest.record.dice);
  return { march, dusk, night, rest };
}

/** Dice that the app rolls and keeps join the day. */
export function resolveDay<P extends Resolved>(
  entered: Day,
  surroundings: Surroundings,
  play: Player<P>,
): ResolvedDay<P> {
  const around = pinnedOver(entered, surroundings);
  const choices = choicesOf(entered);
  const set = ruleSetOf(choices, around);
  const [rules, stats] = [rulesInPlay(set), statsUnder(set)];
  const current = applyEvents(entered, stats, rules.supplies);
  const shaped = followingRules(entered, rules, current.atDusk);
  if (shaped !== entered) return resolveDay(shaped, surroundings, play);
  const { march, dusk, night, rest } = playStages(
    { day: entered, choices, current, around, rules, stats },
    play,
  );
  const day = { ...entered, dice: rest.record.dice };

  const reckoning = reckon(
    { supplies: current.stock, provisions: provisionsOf(choices), camp: rest.camp },
    {
      days: daysOnStock(choices, rest.span),
      moves: [...(march?.played.record.supplies ?? []), ...rest.record.supplies],
    },
  );
  const answered = withoutStaleAnswers(day, choices, reckoning);
  if (answered !== day) return resolveDay(answered, surroundings, play);

  const shortages = choices.makeDo ? [] : reckoning.shortages.filter(({ unsettled }) => unsettled);
  if (shortages.length > 0 || march?.result === null) rest.resolution = null;
  return { day, around, choices, rules, stats, current, march, dusk, night, rest, reckoning, shortages };
}
