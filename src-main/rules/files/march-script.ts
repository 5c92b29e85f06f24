import { ROUTE_LIMITS } from '../../../src-shared/route.ts';
import { clockAt } from '../../../src-shared/text.ts';
import type { Camp } from '../engine/camp.ts';
import { between, choice, TEXT } from '../engine/choices.ts';
import { die } from '../engine/dice.ts';
import type { CommonFacts } from '../engine/extras.ts';
import { MARCH_KEYS, MARCH_STARTS, type MarchResult } from '../engine/march.ts';
import { bad, plain } from '../engine/marks.ts';
import { perMember, type Step } from '../engine/step.ts';
import type { Outcome, Script, System } from '../engine/system.ts';
import { whatComes } from '../journey/creatures.ts';
import { HP } from './body.ts';
import { derive, fixed, isNever, stepOf } from './cells.ts';
import { memberChoices, offerChoices } from './file-choices.ts';
import { emptyRun } from './file-system.ts';
import { ASTRAY, marchIn, MEETING_KEY, MET, MILES } from './march-facts.ts';
import type { RuleFile } from './rule-file.ts';
import { memberIn, Run, type FilePlan, type Scope } from './run.ts';
import { storedValue } from './tracks.ts';
import { changesFor, partyTracks, resultsOf, reviewMarks, titled, wakeFrom } from './waking.ts';
import { weatherEffectsOf } from './weather-effects.ts';

/** The day on the road, under travel rules. It is played before the night, which starts from how it leaves the party. */

function walkerAtDusk(file: RuleFile, scope: Scope): Step<Outcome> {
  const { run } = scope;
  const member = memberIn(scope);
  if (!run.members.includes(member)) return fixed({ healed: 0, changes: {}, marks: [], result: {} });
  const { tracks, marks, dead } = wakeFrom(file.declared, scope, (track) => fixed(storedValue(track, scope)));
  const hp = run.has(HP, scope) && member.hp !== null ? run.get(HP, scope) : fixed(null);
  return derive([hp, tracks, marks, dead], (hp, tracks, marks, dead) => ({
    healed: 0,
    changes: { ...changesFor(member, tracks), ...(hp !== null && { hp }) },
    dead,
    marks,
    result: {},
  }));
}

/** Rolls what comes, and gives its hour of the clock. Wounds from it are typed on the party, as any by day are. */
function meetByDay(scope: Scope): Step<number | null> {
  const { run, guard } = scope;
  const { marchHours } = marchIn(scope);
  const key = MEETING_KEY;
  const hour = stepOf([guard], (gm, met) => {
    if (!met) return null;
    const dice = die(`${key}/hour`, Math.max(2, marchHours));
    const ask = { key: `${key}/hour`, label: 'Its hour of the march', rule: scope.rule, dice };
    const hour = gm.roll({ ...ask, read: (face) => (MARCH_STARTS + face - 1) % 24 });
    gm.verdict(ask.key, plain(clockAt(1, { start: hour })));
    return hour;
  });
  run.show(hour);
  if (!run.camp.isTold) return hour;
  const { answers } = run.camp.plan;
  const typed = String(answers[key] ?? '');
  const naming = choice(`answer/${key}`, 'What comes by day', TEXT, {
    value: typed,
    set: (name) => void (answers[key] = name),
  });
  const comes = whatComes(run.camp.night, guard, {
    key,
    time: 'day',
    name: typed,
    begin: (gm) => gm.offer('What comes', [naming]),
    tell: (gm, name) => gm.encounter(1, { name }),
  });
  run.show(comes);
  return hour;
}

export function marchScript(file: RuleFile, camp: Camp<FilePlan>, host: System): Script {
  const { declared, spec, march, meeting } = file;
  const run = new Run({ camp, prefix: MARCH_KEYS, name: spec.name, host });
  const scope = Object.assign(run.scope, { rule: `${declared.prefix}rules` });
  run.heading('Setting out');
  // The day puts its own questions in this section, so it must be there even with no choices.
  run.tell([], () => null);
  offerChoices(declared, run);
  for (const { take, heading } of march.steps) {
    run.heading(heading ?? 'On the road');
    take(scope);
  }

  const met = { ...scope, guard: run.get(MET, scope) };
  run.keepSecret(met.guard, run.get(ASTRAY, scope));
  if (!isNever(met.guard)) run.heading('An encounter by day');
  const metAt = isNever(met.guard) ? fixed(null) : meetByDay(met);
  for (const { take } of camp.isTold ? meeting.steps : []) take(met);

  run.heading('By dusk');
  const figure = {
    key: `${MARCH_KEYS}miles`,
    label: 'Miles walked',
    control: between(0, ROUTE_LIMITS.miles, 0.05),
  };
  // Miles that were overruled for a march are no part of a day of rest.
  const walked = camp.night.resting ? run.get(MILES, scope) : run.figure(figure, run.get(MILES, scope));
  const walkers = perMember((member) => walkerAtDusk(file, { ...scope, member }));
  for (const member of camp.party) run.show(walkers(member));
  reviewMarks(run, (member) =>
    derive([walkers(member)], ({ marks, dead }) => (dead ? [bad('dead')] : marks)),
  );
  const tracks = partyTracks(declared, run);

  const { columns, details } = memberChoices(declared, run, 1);
  const result = derive(
    [walked, run.get(ASTRAY, scope), metAt, resultsOf(march, run, '')],
    (walked, share, metAt, values): MarchResult => ({
      walked,
      share,
      metAt,
      values,
    }),
  );
  return {
    rest: { kind: 'march', title: 'The day', start: MARCH_STARTS, hours: 0, days: 1 },
    setting: '',
    weatherEffects: weatherEffectsOf(spec.name, march.weathered),
    sections: titled(run.sections),
    columns,
    details,
    job: () => '',
    tally: { title: '', of: () => [] },
    outcome: walkers,
    tracks,
    result,
  };
}

/** Gives the night's encounters the distance, mood and the like that the travel rules give the day's. */
export class MeetingsByNight {
  readonly #file: RuleFile;
  readonly #run: Run;
  #begun = false;

  constructor(file: RuleFile, camp: Camp, host: System) {
    this.#file = file;
    this.#run = emptyRun(file, camp, host);
  }

  begin(facts: CommonFacts) {
    if (this.#begun) return;
    [this.#begun, this.#run.night] = [true, () => facts];
    this.#run.heading('The meeting');
    for (const { take } of this.#file.night.steps) take(this.#run.scope);
  }

  over(host: Script): Script {
    const after = host.sections.findLastIndex(({ title }) => title === 'The night') + 1;
    const sections = this.#run.sections.map((section) => ({ ...section, waiting: '' }));
    return { ...host, sections: host.sections.toSpliced(after || host.sections.length, 0, ...sections) };
  }
}
