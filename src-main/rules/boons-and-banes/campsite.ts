import type { Member } from '../../../src-shared/member.ts';
import { counted, numeral } from '../../../src-shared/text.ts';
import { die, type Dice } from '../engine/dice.ts';
import { good, plain, spelledOut, totalOf, type Modifier } from '../engine/marks.ts';
import { known, part, step, type Ask, type Step } from '../engine/step.ts';
import { knackOf, type Crew } from './crew.ts';
import type { Tonight } from './plan.ts';
import { award, EMPTY, markOf, type Pool } from './pool.ts';
import { CRAMPED_BANE, ELF_BONUSES_STACK } from './rulings.ts';
import { featuresOf, numberFor, SITES, type Site } from './tables.ts';

const isWoodsman = ({ traits }: Member) => traits.includes('elf') || traits.includes('ranger');
const woodsman = ({ traits }: Member) => (traits.includes('elf') ? 'elf' : 'ranger');

export function weatherModifier(camp: Tonight): Modifier {
  const { sky } = camp.night.weather;
  return {
    why: sky,
    amount: camp.wet ? numberFor(camp, 'site-wet') : sky === 'fog' ? numberFor(camp, 'site-fog') : 0,
  };
}

function modifiersFor(camp: Tonight, scout: Member | undefined): Modifier[] {
  const guide = camp.party.find((it) => isWoodsman(it) && (it !== scout || camp.ruling(ELF_BONUSES_STACK)));
  return [
    weatherModifier(camp),
    { why: 'darkness', amount: (camp.night.late ?? camp.plan.dark) ? numberFor(camp, 'site-dark') : 0 },
    ...(scout && isWoodsman(scout)
      ? [{ why: `${woodsman(scout)} scout`, amount: numberFor(camp, 'site-scout') }]
      : []),
    ...(guide ? [{ why: `${woodsman(guide)} in party`, amount: numberFor(camp, 'site-guide') }] : []),
  ];
}

export function findSite(camp: Tonight, crew: Crew): Step<Site> {
  const scouts = crew.doing('scout');
  const leader = scouts.find(({ member }) => isWoodsman(member)) ?? scouts[0];
  const scout = leader?.member;
  const modifiers = [...modifiersFor(camp, scout), ...(leader ? knackOf(leader.member, leader.job) : [])];
  const sites = camp.rows(SITES).toSorted((a, b) => a.roll - b.roll);
  const siteAt = (total: number) => sites.reduce((found, site) => (site.roll <= total ? site : found));
  const dice: Dice = scout
    ? { key: 'site', sides: 6, count: 3, keep: 2 }
    : { key: 'site', sides: 6, count: camp.plan.inhospitable ? 1 : 2 };

  const bonus = totalOf(modifiers);
  const ask: Ask<string> = {
    key: 'site',
    label: scout ? `${scout.name} scouts` : 'No scout',
    hint: scout ? 'best two' : '',
    rule: 'campsite',
    dice: [dice],
    read: (total) => siteAt(total + bonus).id,
    outcomes: sites.map(({ id, roll, name }) => ({ value: id, label: `${numeral(roll)}. ${name}` })),
    working: spelledOut(modifiers).join(', '),
  };

  return step([], (gm) => {
    const site = camp.row(SITES, gm.roll(ask));
    if (!camp.isTold) return site;
    gm.verdict('site', plain(`site ${numeral(site.roll)}`));
    const features = featuresOf(site).join(', ');
    gm.note(
      site.name,
      [site.about, features && `Here: ${features}.`].filter(Boolean).join(' '),
      markOf(site),
    );
    return site;
  });
}

export const findHerbs = (site: Step<Site>): Step<number> =>
  step([part(site, ({ herbs }) => herbs)], (gm, growHere) => {
    if (!growHere) return 0;
    const key = 'site/herbs';
    const uses = gm.roll({
      key,
      label: 'Herbs found',
      rule: 'campsite',
      dice: die(key, 4),
      read: (face) => face,
    });
    gm.verdict(key, good(counted(uses, 'use')));
    gm.supply({ supply: 'herbs', amount: uses, why: 'Found at the campsite' });
    return uses;
  });

/** The site's dice: the party's, and those of each member for whom a cramped site has no room. */
export function siteComfort(camp: Tonight, crew: Crew, site: Step<Site>) {
  const overflows = (site: Site) => site.cramped && camp.ruling(CRAMPED_BANE) === 'overflow';
  const shared = step([site], (gm, site) =>
    award(gm, crew.resting, site.name, 'campsite', {
      boons: site.boons,
      banes: overflows(site) ? 0 : site.banes,
    }),
  );

  const squeeze = step([part(site, (site) => (overflows(site) ? site.banes : 0))], (gm, banes) => {
    if (banes === 0) return null;
    const key = 'site/room';
    const ask = { key, label: 'Room to sleep', hint: 'd4 + 1', rule: 'campsite', dice: die(key, 4) };
    const room = gm.roll({ ...ask, read: (face) => face + 1 });
    gm.verdict(key, plain(`${room} fit`));
    return { room, banes };
  });
  const sleepers = camp.party.filter(({ kind }) => kind !== 'animal');
  const crowdedOut = (member: Member): Step<Pool> => {
    if (camp.ruling(CRAMPED_BANE) === 'everyone') return known(EMPTY);
    return step([squeeze], (gm, squeeze) =>
      squeeze && sleepers.indexOf(member) >= squeeze.room
        ? award(gm, member, 'No room to sleep', 'campsite', { boons: 0, banes: squeeze.banes })
        : EMPTY,
    );
  };
  return { shared, squeeze, crowdedOut };
}
