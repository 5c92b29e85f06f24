import type { Output } from '../../../src-shared/output.ts';
import { legsOf, routeTitle, type Planner } from '../../../src-shared/planner.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import { dayText } from '../../../src-shared/weather-text.ts';
import { page } from '../../print/page.ts';
import { planSheet } from '../../print/plan.ts';
import { hasMarchDice } from '../../rules/day/enter/route.ts';
import { progressAt, positionOf } from '../../rules/day/ground.ts';
import { fileNameFor } from '../file-names.ts';
import { FORECAST_DAYS, outlooks, readWorld } from '../journey/forecast.ts';
import { showsHp } from '../without-secrets.ts';
import { today } from '../today.ts';
import type { Workspace } from '../workspace.ts';
import { believedAtDawn, figuresOf, planningFor } from './figures.ts';

interface Order {
  route: string | null;
  forPlayers: boolean;
  to: 'printer' | 'pdf';
}

export async function printPlan(
  workspace: Workspace,
  planner: Planner | null,
  { route: id, forPlayers, to }: Order,
): Promise<Output> {
  const { db, revision, preferences, host } = workspace;
  const { day, around, choices, rest } = today(db);
  const { summary } = rest.report;
  // Whether or not they are lost, or their copy would tell them which.
  const { miles, astray } = positionOf(choices);
  const believed = forPlayers && !choices.today?.told && (astray > 0 || hasMarchDice(day));
  const [planning, route] = [
    planningFor(db, { route: id, believed }),
    planner?.routes.find((it) => it.id === id),
  ];
  if (!planning || !planner || !route) throw new Refusal('not-ready', 'There is no way left to plan.');
  await planning.advance(() => workspace.revision === revision);
  if (workspace.revision !== revision || planning.isDropped)
    throw new Refusal('stale', 'The campaign changed while the plan was being worked out. Print it again.');

  const world = readWorld(db);
  const forecast = outlooks(db, day.dawn.date, day.dawn.date + FORECAST_DAYS);
  const progress = progressAt(choices, believed ? believedAtDawn(choices) : miles);
  const sheet = planSheet({
    title: routeTitle(route),
    campaign: around.campaign,
    date: around.date,
    legs: legsOf(route),
    measure: progress.measure,
    come: id === null ? progress.miles : 0,
    figures: figuresOf(db, planning),
    assumptions: planner.assumptions,
    showsHp: !forPlayers || showsHp(db, preferences, summary),
    forecast: forPlayers
      ? null
      : forecast.map((it) => ({ date: it.date, sky: dayText(it, world.climate.unit) })),
  });
  const name = fileNameFor(around.campaign, ` ${routeTitle(route)}${forPlayers ? ' for players' : ''}`);
  const html = await page(name, preferences.paper, [sheet]);
  return to === 'pdf'
    ? host.savePdf(`${name}.pdf`, html, preferences.paper)
    : host.print(html, preferences.paper);
}
